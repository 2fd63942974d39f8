interface RaisedWindow {
  readonly element: HTMLElement;
  bringToFront(): void;
}

/**
 * A dialog may open between the two halves of a double click. The second half would then press whatever has come
 * under the pointer, or put the window that was clicked back over the dialog.
 */
export function outlastDoubleClick(dialog: RaisedWindow, focused: HTMLElement | null): void {
  const { element } = dialog;
  function onNextClick(event: MouseEvent): void {
    if (event.detail <= 1 || !element.isConnected) return;
    if (element.contains(event.target as Node)) {
      event.preventDefault();
      event.stopPropagation();
    }
    dialog.bringToFront();
    focused?.focus();
    if (focused instanceof HTMLInputElement) focused.select();
  }
  document.addEventListener("click", onNextClick, { capture: true, once: true });
}
