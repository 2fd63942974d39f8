import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startHost, type HostOptions } from "../../../tools/host/server/index.ts";
import type { Operation, ServerMessage, Welcome } from "../../../tools/host/shared/protocol.ts";
import { scratch } from "../tools/scratch.ts";

const MANIFEST = { id: "tiny", title: "Tiny", version: "1.2.0", documentTypes: { Actor: { hero: {} } } };

/** A preview table for a system that has no pack, and so only the world "empty". */
export async function startTable(options: Partial<HostOptions> = {}) {
  const systemDir = scratch({ "system.json": MANIFEST });
  const host = await startHost({ systemDir, clientDir: scratch(), port: 0, preview: true, ...options });
  onTestFinished(() => host.close());
  return host;
}

/** Joins a table as a browser tab does. */
export async function openTab(url: string, query = "world=empty") {
  const socket = new WebSocket(`${url}?${query}`);
  onTestFinished(() => socket.terminate());
  const messages: ServerMessage[] = [];
  socket.on("message", (text) => messages.push(JSON.parse(String(text))));
  await once(socket, "message");
  const { welcome } = messages[0] as { welcome: Welcome };
  let lastId = 0;

  async function request(body: object) {
    const id = ++lastId;
    socket.send(JSON.stringify({ ...body, id, trip: id }));
    const answer = () => messages.find((message) => "id" in message && message.id === id);
    while (!answer()) await once(socket, "message");
    const { error } = answer() as { error?: string };
    if (error) throw new Error(error);
  }

  const write = (action: Operation["action"], type: string, entry: object) =>
    request({ kind: "write", operation: { action, type, parentUuid: null, entries: [entry], options: {} } });

  return {
    welcome,
    request,
    write,
    close: () => socket.close(),
    say: (content: string) => write("create", "ChatMessage", { type: "base", content }),
    chat: (welcome.store.ChatMessage ?? []).map(({ content }) => content),
    saveStatuses: () => messages.flatMap((message) => (message.kind === "saveStatus" ? [message.failure] : [])),
  };
}
