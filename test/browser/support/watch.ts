import type { Page } from "@playwright/test";

/** Runs in the page: reports each raw key that shows as text, a label or a tooltip. */
function watchForRawKeys() {
  const attributes = ["aria-label", "title", "placeholder", "alt", "data-tooltip-text"];
  const seen = new Set<string>();
  const check = (text: string | null) => {
    for (const [key] of (text ?? "").matchAll(/\b(?:QUATUOR|CHIAROSCURO|NADIR|PROPHECY|LOSS|TYPES)\.\w[\w.]*/g)) {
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
  await page.addInitScript(watchForRawKeys);
}
