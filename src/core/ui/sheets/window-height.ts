type Frame = Pick<foundry.applications.api.ApplicationV2.Any, "element" | "position" | "setPosition">;

/** Shortens a sheet's window on a tab that holds little, and gives it its height back on the others. */
export class WindowHeight {
  #fittedTab: string | undefined;
  /** The height that the sheet opened with, or that its user gave it. */
  #full = 0;

  /** After each render. A window that its user resizes stays so until the tab changes. */
  follow(frame: Frame, { fittedTab }: { fittedTab?: string }): void {
    const { height, top } = frame.position;
    if (height !== "auto") this.#full = height;
    const fitsWindow = fittedTab !== undefined;
    const isAuto = height === "auto" || (fitsWindow && fittedTab !== this.#fittedTab);
    this.#fittedTab = fittedTab;
    if (!isAuto) return;
    if (fitsWindow) frame.setPosition({ height: "auto" });
    if (!fitsWindow || frame.element.offsetHeight > this.#full) frame.setPosition({ height: this.#full, top });
  }
}
