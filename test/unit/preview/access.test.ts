import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { openTab, startTable } from "./support.ts";

async function answerTo(url: string, path: string, headers = {}): Promise<IncomingMessage> {
  const [response] = await once(get(url, { path, headers }), "response");
  return response.resume();
}

test.each([
  { host: "other.test" },
  { host: "127.0.0.1.other.test" },
  { host: "other.test", origin: "http://other.test", "sec-fetch-site": "same-origin" },
  { origin: "http://other.test" },
  { origin: "http://127.0.0.1:1" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a page or a socket asked for with %j is refused", async (headers) => {
  const { url } = await startTable();
  expect((await answerTo(url, "/", headers)).statusCode).toBe(403);
  await expect(once(new WebSocket(url, { headers }), "open")).rejects.toThrow("401");
});

test("its own pages get its own files, which no other page may frame or embed", async () => {
  const { url } = await startTable();
  const { hostname, origin, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  for (const headers of [
    { "sec-fetch-site": "none" },
    { origin, "sec-fetch-site": "same-origin" },
    { host: `localhost:${port}` },
  ]) {
    expect((await answerTo(url, "/systems/tiny/system.json", headers)).statusCode).toBe(200);
  }
  expect((await answerTo(url, "/")).headers).toMatchObject({
    "content-security-policy": "frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
  });
  expect((await answerTo(url, "/%")).statusCode).toBe(400);
});

test("a path cannot leave the folder that is served", async () => {
  const { url } = await startTable({ clientDir: import.meta.dirname });
  expect((await answerTo(url, "/support.ts")).statusCode).toBe(200);
  expect((await answerTo(url, "/..%2Ftools%2Fscratch.ts")).statusCode).toBe(404);
});

test("a player may create an actor on the preview table only, and nothing else", async () => {
  const asPlayer = async (preview: boolean) => openTab((await startTable({ preview })).url, "user=player1");
  const hero = { name: "Ada", type: "hero" };
  const player = await asPlayer(true);
  await expect(player.write("create", "Actor", hero)).resolves.toBeUndefined();
  await expect(player.write("create", "Folder", { name: "Mine" })).rejects.toThrow("lacks permission");
  await expect((await asPlayer(false)).write("create", "Actor", hero)).rejects.toThrow("lacks permission");
});
