import type { Page } from "@playwright/test";
import { GAME_IDS } from "../../support/games.ts";

const KEY_ROOTS = ["QUATUOR", "TYPES", ...GAME_IDS.map((id) => id.toUpperCase())];

/** Runs in the page: reports each raw key that shows as text, a label or a tooltip. */
function watchForRawKeys(roots: string[]) {
  const rawKey = new RegExp(String.raw`\b(?:${roots.join("|")})\.\w[\w.]*`, "g");
  const attributes = ["aria-label", "title", "placeholder", "alt", "data-tooltip-text"];
  const seen = new Set<string>();
  const check = (text: string | null) => {
    for (const [key] of (text ?? "").matchAll(rawKey)) {
      if (!seen.has(key)) console.error(`Raw key on the page: ${key}`);
      seen.add(key);
    }
  };
  new MutationObserver((records) => {
    for (const record of records) {
      if (record.attributeName) check((record.target as Element).getAttribute(record.attributeName));
      if (record.type === "characterData") check(record.target.textContent);
      for (const node of record.addedNodes) {
        check(node.textContent);
        const elements = node instanceof Element ? [node, ...node.querySelectorAll("*")] : [];
        for (const element of elements) for (const name of attributes) check(element.getAttribute(name));
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });
}

/** Collects a page's uncaught errors, console errors and raw translation keys. */
export async function watch(page: Page, report: (problem: string) => void) {
  page.on("pageerror", (error) => report(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
  });
  await page.addInitScript(watchForRawKeys, KEY_ROOTS);
}
