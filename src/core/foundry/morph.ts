import morphdom from "morphdom";
import { keepFocus } from "./focus.ts";

function holdsUnsavedText(element: Element): boolean {
  const isText = element.matches("input[type=text], input[type=search], textarea");
  if (!isText || element.ownerDocument.activeElement !== element) return false;
  const input = element as HTMLInputElement;
  return input.dataset.typing === "true";
}

/** Brings an element up to date in place, so that focus, scroll, unsaved text and a click under way survive. */
export function morph(element: HTMLElement, next: HTMLElement | string): void {
  morphdom(element, next, {
    childrenOnly: true,
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated(from, to) {
      // The rich-text editor manages its own children; its key changes when the stored text does.
      if (from.tagName === "PROSE-MIRROR") return false;
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      if (holdsUnsavedText(from)) {
        to.dataset.typing = "true";
        (to as HTMLInputElement).value = (from as HTMLInputElement).value;
      }
      return true;
    },
  });
  keepFocus();
}

/** Marks the input that the user is typing in until the change is committed. */
export function trackTyping(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => ((target as HTMLElement).dataset.typing = "true"));
  root.addEventListener("change", ({ target }) => delete (target as HTMLElement).dataset.typing, true);
}

/** Morphs an application's parts when they are already on screen. False on a first render. */
export function morphParts(content: HTMLElement, parts: Record<string, HTMLElement>): boolean {
  return Object.entries(parts).every(([id, next]) => {
    const part = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (part) part.className = next.className;
    if (part) morph(part, next);
    return part !== null;
  });
}
