import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";
import { messageOf } from "../shared/objects.ts";
import type { Generation, SaveFailure } from "../shared/protocol.ts";
import { Autosave } from "./autosave.ts";
import { fileInside, isFoundryImage, PAGE, PLAIN_ICON, send, sendFile } from "./files.ts";
import { previewWorlds } from "./preview-worlds.ts";
import { isOwnRequest, PRIVATE_HEADERS, REFUSAL } from "./same-site.ts";
import { SystemFolder } from "./system.ts";
import { post, World, type WorldOptions } from "./world.ts";

export interface HostOptions {
  systemDir: string;
  clientDir: string;
  /** 0 picks a free port. */
  port: number;
  generation?: Generation;
  /** Offers one world with a sample party for each game. */
  preview?: boolean;
  /** An existing folder that keeps the preview table's worlds. Without one, they last until the host closes. */
  saveFolder?: string;
  /** Told when saving starts to fail, and when it works again. */
  onSaveStatus?: (failure: SaveFailure | null) => void;
  /** Lets the browser keep the files, and the code that it compiles from them. Only for a build that will not change. */
  cache?: boolean;
}

export interface Host {
  url: string;
  createWorld(id: string, options?: WorldOptions): World;
  deleteWorld(id: string): void;
  /** Saves at once, and returns what could not be saved. */
  flush(): SaveFailure | null;
  close(): Promise<void>;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { clientDir, generation = 14, preview = false, saveFolder = null } = options;
  const system = await SystemFolder.open(options.systemDir);
  const worlds = new Map<string, World>();

  function tellSaveStatus(failure: SaveFailure | null): void {
    options.onSaveStatus?.(failure);
    for (const world of worlds.values()) world.tellSaveStatus(failure);
  }

  const autosave = saveFolder ? new Autosave(saveFolder, system.manifest.version, tellSaveStatus) : undefined;
  const offered = preview ? previewWorlds(system.manifest, (id) => autosave?.load(id)) : new Map([["empty", {}]]);
  for (const [id, worldOptions] of offered) {
    worlds.set(id, new World(id, system, { ...worldOptions, onChange: (world) => autosave?.changed(world) }));
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(new Map(Object.entries(PRIVATE_HEADERS)));
    if (!isOwnRequest(request)) {
      return void response.writeHead(403, { "Content-Type": "text/plain; charset=utf-8" }).end(REFUSAL);
    }
    const route = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname).slice(1);
    if (options.cache) response.setHeader("Cache-Control", "max-age=3600");
    if (route === "") send(response, ".html", PAGE);
    else if (route.startsWith("icons/svg/")) send(response, ".svg", PLAIN_ICON);
    else if (preview && isFoundryImage(route, system.manifest.id)) send(response, ".svg", PLAIN_ICON);
    else await sendFile(response, system.file(route) ?? fileInside(clientDir, route));
  }

  async function seat(socket: WebSocket, request: IncomingMessage): Promise<void> {
    const query = new URL(request.url ?? "/", "http://localhost").searchParams;
    const worldIds = [...worlds.keys()];
    const lastUsed = worldIds.find((id) => id === query.get("lastWorld"));
    const world = worlds.get(query.get("world") ?? lastUsed ?? worldIds[0] ?? "");
    if (!world) throw new Error(`There is no world "${query.get("world") ?? ""}"`);
    const saveFailure = autosave?.failure ?? null;
    await world.join(socket, query.get("user"), { worldIds, generation, preview, saveFolder, saveFailure });
  }

  const server = createServer((request, response) => {
    serve(request, response).catch(() => response.writeHead(400).end("Bad request"));
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }): boolean => isOwnRequest(req),
  });
  sockets.on("connection", (socket, request) => {
    socket.on("error", () => socket.terminate());
    seat(socket, request).catch((error: unknown) => post(socket, { kind: "reply", id: 0, error: messageOf(error) }));
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    createWorld(id, worldOptions) {
      const world = new World(id, system, worldOptions);
      worlds.set(id, world);
      return world;
    },
    deleteWorld: (id) => void worlds.delete(id),
    flush: () => autosave?.flush() ?? null,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await once(server.close(), "close");
      autosave?.flush();
    },
  };
}
