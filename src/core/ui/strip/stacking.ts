/** The strip is in front of the windows, except while the user is working in one: it would cover its controls. */

/** Foundry's windows, new and old. The strip's styles always put it behind our dialogs. */
const WINDOW = ".application:not(.q-dialog), .window-app";
const BEHIND = "data-behind";

export function bringForward(strip: HTMLElement): void {
  strip.removeAttribute(BEHIND);
}

export function giveWayToWindows(strip: HTMLElement): void {
  function followUser({ target }: Event): void {
    const used = target as Element;
    if (!used.closest(".q-dialog")) strip.toggleAttribute(BEHIND, used.closest(WINDOW) !== null);
  }
  document.addEventListener("pointerdown", followUser, true);
  // Coming back from another program also gives the focus, and must not hide a question asked meanwhile.
  document.addEventListener("focusin", (event) => {
    if (event.relatedTarget) followUser(event);
  });
  Hooks.on("renderApplicationV2", (_app, element, _context, { force }) => {
    if (force && element.matches(WINDOW)) strip.toggleAttribute(BEHIND, true);
  });
}
