import { t } from "../engine/text.ts";
import type { UserRef } from "../engine/world.ts";

/** A quick write shows nothing. */
const SHOW_AFTER_MS = 600;
const REFRESH_MS = 1000;

/** The writes that are taking long, each with the user whose browser is to make it. */
const slow = new Set<{ writer: () => UserRef | undefined }>();
let region: HTMLElement | undefined;

/** Screen readers announce a change only in a region that was already in the page. */
function statusRegion(): HTMLElement {
  region ??= Object.assign(document.createElement("div"), { className: "quatuor q-wait", role: "status" });
  if (!region.isConnected) document.body.append(region);
  return region;
}

function waitText(): string {
  const [oldest] = slow;
  if (!oldest) return "";
  const writer = oldest.writer();
  return !writer || writer.id === game.user.id
    ? t("QUATUOR.wait.server")
    : t("QUATUOR.wait.writer", { name: writer.name });
}

function draw(): void {
  const text = waitText();
  if (statusRegion().textContent !== text) statusRegion().textContent = text;
}

/** Says what the user is waiting for, for as long as a slow write lasts. */
export async function showingWait<Result>(write: Promise<Result>, writer: () => UserRef | undefined): Promise<Result> {
  const wait = { writer };
  function show(): void {
    slow.add(wait);
    draw();
    // The writer changes when a GM leaves.
    timer = setTimeout(show, REFRESH_MS);
  }
  draw();
  let timer = setTimeout(show, SHOW_AFTER_MS);
  try {
    return await write;
  } finally {
    clearTimeout(timer);
    slow.delete(wait);
    draw();
  }
}
