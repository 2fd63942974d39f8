import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";
import { messageOf } from "../shared/objects.ts";
import type { Generation } from "../shared/protocol.ts";
import { fileInside, PAGE, PLAIN_ICON, send, sendFile } from "./files.ts";
import { SystemFolder } from "./system.ts";
import { post, World, type WorldOptions } from "./world.ts";

export interface HostOptions {
  systemDir: string;
  clientDir: string;
  /** 0 picks a free port. */
  port: number;
  generation?: Generation;
  language?: string;
  /** Offers one world with a sample party for each game. */
  preview?: boolean;
  /** Lets the browser keep the files, and the code that it compiles from them. Only for a build that will not change. */
  cache?: boolean;
}

export interface Host {
  url: string;
  createWorld(id: string, options?: WorldOptions): World;
  deleteWorld(id: string): void;
  close(): Promise<void>;
}

/** Refuses requests that a page of another site makes, directly or through a DNS name of its own. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function addSampleWorlds(host: Host, { manifest }: SystemFolder): void {
  for (const { name, type, flags } of manifest.packs ?? []) {
    const game = flags?.[manifest.id]?.game;
    if (type !== "Actor" || typeof game !== "string") continue;
    const seats = ["gm", "player1", "player2", "player3", "player4"];
    host.createWorld(game, { seats, settings: { [`${manifest.id}.game`]: game }, samplePack: name });
  }
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { clientDir, generation = 14, language = "en" } = options;
  const system = await SystemFolder.open(options.systemDir);
  const worlds = new Map<string, World>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return void response.writeHead(403).end("Loopback only");
    const route = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname).slice(1);
    if (options.cache) response.setHeader("Cache-Control", "max-age=3600");
    if (route === "") send(response, ".html", PAGE);
    else if (route.startsWith("icons/svg/")) send(response, ".svg", PLAIN_ICON);
    else await sendFile(response, system.file(route) ?? fileInside(clientDir, route));
  }

  async function seat(socket: WebSocket, request: IncomingMessage): Promise<void> {
    const query = new URL(request.url ?? "/", "http://localhost").searchParams;
    const worldIds = [...worlds.keys()];
    const world = worlds.get(query.get("world") ?? worldIds[0] ?? "");
    if (!world) throw new Error(`There is no world "${query.get("world") ?? ""}"`);
    await world.join(socket, query.get("user"), { worldIds, generation, language });
  }

  const server = createServer((request, response) => {
    serve(request, response).catch(() => response.writeHead(400).end("Bad request"));
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }): boolean => isLocal(req),
  });
  sockets.on("connection", (socket, request) => {
    socket.on("error", () => socket.terminate());
    seat(socket, request).catch((error: unknown) => post(socket, { kind: "reply", id: 0, error: messageOf(error) }));
  });

  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    createWorld(id, worldOptions) {
      const world = new World(id, system, worldOptions);
      worlds.set(id, world);
      return world;
    },
    deleteWorld: (id) => void worlds.delete(id),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  if (options.preview) addSampleWorlds(host, system);
  host.createWorld("empty");
  return host;
}
