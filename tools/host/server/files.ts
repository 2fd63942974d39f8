import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import path from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export const PAGE = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Preview table</title><link rel="icon" href="data:,">
<style>@layer reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions;
@import url("/client.css") layer(applications);</style>
<script type="module" src="/client.js"></script></head><body></body></html>`;

/** Stands for every icon of Foundry's `icons/svg/` folder. */
export const PLAIN_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path fill="#8b8794"
d="M32 10a12 12 0 1 0 0 24 12 12 0 0 0 0-24zM10 58c0-14 10-20 22-20s22 6 22 20z"/></svg>`;

/** A picture that a character exported from Foundry may name, and that is on that computer only. */
export function isFoundryImage(route: string, systemId: string): boolean {
  return /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(route) && !route.startsWith(`systems/${systemId}/`);
}

export function fileInside(directory: string, relative: string): string | undefined {
  const file = path.resolve(directory, relative);
  return file.startsWith(path.resolve(directory) + path.sep) ? file : undefined;
}

export function send(response: ServerResponse, extension: string, body: string | Buffer): void {
  response.writeHead(200, { "Content-Type": TYPES[extension] ?? "application/octet-stream" }).end(body);
}

export async function sendFile(response: ServerResponse, file: string | undefined): Promise<void> {
  const body = file ? await readFile(file).catch(() => undefined) : undefined;
  if (file && body) send(response, path.extname(file), body);
  else response.writeHead(404, { "Cache-Control": "no-store" }).end("Not found");
}
