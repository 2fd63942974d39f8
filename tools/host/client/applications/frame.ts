import { h, iconButton } from "../base/dom.ts";
import { t } from "../table/strings.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface WindowParts {
  header: HTMLElement;
  title: HTMLElement;
  icon: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
  resize?: HTMLElement;
}

/** Fills a window's element with its header, its content box and its resize handle. */
export function buildFrame(frame: HTMLElement, contentClasses: string[], resizable: boolean): WindowParts {
  const title = h("h1", { class: "window-title" });
  const icon = h("i", { class: "window-icon", "aria-hidden": "true" });
  const close = iconButton("xmark", t("close"), { class: "table-icon header-control", "data-action": "close" });
  const header = h("header", { class: "window-header" }, icon, title, close);
  const content = h("section", { class: ["window-content", ...contentClasses].join(" ") });
  const resize = resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  frame.append(header, content, ...(resize ? [resize] : []));
  return { header, title, icon, close, content, resize };
}

/** Reports, while a handle is dragged, where the window was at the start and how far the pointer has gone. */
export function onDrag(
  handle: HTMLElement,
  frame: HTMLElement,
  moved: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if ((down.target as Element).closest("button")) return;
    const start = frame.getBoundingClientRect();
    const move = (event: PointerEvent): void =>
      moved(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("pointerup", () => handle.removeEventListener("pointermove", move), { once: true });
  });
}

const TOP_BAR_HEIGHT = 36;
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Sizes a window and keeps it on the screen; a new one is centred on the board. */
export function place(frame: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    frame.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const [freeX, freeY] = [innerWidth - frame.offsetWidth, innerHeight - frame.offsetHeight];
  const boardWidth = document.getElementById("board")?.offsetWidth ?? innerWidth;
  const left = clamp(position.left ?? (boardWidth - frame.offsetWidth) / 2, 0, freeX);
  const top = clamp(position.top ?? (freeY + TOP_BAR_HEIGHT) / 2, TOP_BAR_HEIGHT, freeY);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
