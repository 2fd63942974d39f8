import { asData, type Data } from "../../shared/objects.ts";
import { h, icon, withHTML } from "../base/dom.ts";
import { CONFIG } from "../base/state.ts";
import { fromUuid } from "../documents/uuid.ts";

export interface Enricher {
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, uuid, label]) {
    const name = label ?? (await fromUuid(uuid))?.name ?? uuid;
    return h("a", { class: "content-link", "data-link": true, "data-uuid": uuid }, icon("link"), name);
  },
};

async function applyEnricher(root: HTMLElement, { pattern, enricher }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(element);
    }
  }
}

const editor = {
  /** Does not sanitise, and returns markup: listeners that an enricher added are lost. */
  async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = withHTML(h("div"), content ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = document.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers]) await applyEnricher(root, enricher, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};

export const TextEditor = { ...editor, implementation: editor };
