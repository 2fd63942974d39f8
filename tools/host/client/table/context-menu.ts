import { h } from "../base/dom.ts";
import { report } from "../base/state.ts";

export interface MenuEntry {
  label: string;
  isOffered: boolean;
  run: () => unknown;
}

/** Shows the entries on offer at the pointer, until one is chosen or the user clicks elsewhere. */
export function openContextMenu(event: MouseEvent, entries: MenuEntry[]): void {
  event.preventDefault();
  document.querySelector("#context-menu")?.remove();
  const items = entries
    .filter(({ isOffered }) => isOffered)
    .map(({ label, run }) => {
      const onclick = (): void => {
        menu.hidePopover();
        Promise.resolve().then(run).catch(report);
      };
      return h("button", { type: "button", role: "menuitem", onclick }, label);
    });
  if (items.length === 0) return;
  // An automatic popover would be dismissed by the release of the button that opened it.
  const menu = h("div", { id: "context-menu", class: "table-chrome", role: "menu", popover: "manual" }, ...items);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && menu.hidePopover());
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (!menu.contains(relatedTarget as Node | null)) setTimeout(() => menu.remove());
  });
  document.body.append(menu);
  menu.showPopover();
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  items[0]?.focus();
}
