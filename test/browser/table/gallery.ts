export interface Gallery {
  /** Still copies of what was on the screen. */
  exhibits: { name: string; copy: HTMLElement }[];
  /** What did not fit, measured on the live element. */
  misfits: string[];
  add(name: string, element: HTMLElement): void;
  /** Puts some copies on the page in place of the table, unscrolled, in this theme. */
  hang(from: number, to: number, theme: string): void;
}

declare global {
  const gallery: Gallery;
}

/** Runs in the page. Checking many copies at once is much quicker than checking each window as it opens. */
export function openGallery() {
  const describe = (element: Element) =>
    `${element.localName}.${element.className} “${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  const pen = document.createElement("canvas").getContext("2d")!;

  function cutsItsText(element: Element, style: CSSStyleDeclaration): boolean {
    if (!(element instanceof HTMLSelectElement)) return false;
    const ARROW = 16;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - ARROW;
    return pen.measureText(element.selectedOptions[0]?.text ?? "").width > room + 1;
  }

  function misfitsOf(root: HTMLElement): string[] {
    const frame = root.getBoundingClientRect();
    const isWindow = root.matches(".application");
    // Windows are placed on whole pixels.
    const [bottom, right] = [Math.floor(frame.bottom), Math.floor(frame.right)];
    const isOffScreen = frame.top < 0 || frame.left < 0 || bottom > innerHeight || right > innerWidth;
    const found = isWindow && isOffScreen ? ["leaves the screen"] : [];
    for (const element of root.querySelectorAll(".window-content, .q-root, .q-root :not(svg *, option)")) {
      const box = element.getBoundingClientRect();
      // Text meant only for screen readers is one pixel wide.
      if (box.width <= 1 || !element.checkVisibility()) continue;
      const style = getComputedStyle(element);
      if (box.left < frame.left - 1 || box.right > frame.right + 1) found.push(`${describe(element)} leaves its frame`);
      else if (
        element.scrollWidth > element.clientWidth + 2 &&
        !element.matches("input, textarea, i, svg") &&
        element.clientWidth
      )
        found.push(`${describe(element)} overflows`);
      else if (/hidden|clip/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 2)
        found.push(`${describe(element)} is cut short`);
      else if (cutsItsText(element, style)) found.push(`${describe(element)} cuts its choice`);
    }
    return found;
  }

  const wall = document.createElement("div");
  wall.id = "gallery";
  wall.style.cssText = "display: flex; flex-wrap: wrap; gap: 8px; align-items: flex-start";

  const opened: Gallery = {
    exhibits: [],
    misfits: [],
    add(name, element) {
      if (this.exhibits.some((known) => known.name === name)) return;
      this.misfits.push(...misfitsOf(element).map((misfit) => `${name}: ${misfit}`));
      const copy = element.cloneNode(true) as HTMLElement;
      copy.removeAttribute("id");
      copy.style.cssText = `position: relative; inset: 0; translate: none; flex: none; max-height: none; width: ${element.offsetWidth}px`;
      copy.dataset.exhibit = name;
      for (const editor of copy.querySelectorAll("prose-mirror")) editor.replaceChildren();
      this.exhibits.push({ name, copy });
    },
    hang(from, to, theme) {
      document.body.className = `theme-${theme}`;
      document.body.style.cssText = "height: auto; overflow: visible";
      document.body.replaceChildren(wall);
      wall.replaceChildren(...this.exhibits.slice(from, to).map(({ copy }) => copy));
    },
  };
  Object.assign(window, { gallery: opened });
}
