import "./reach.ts";

export interface Exhibit {
  name: string;
  /** A still copy of what was on the screen. */
  copy: HTMLElement;
  /** The same without the parts that are like some already seen. Undefined when nothing is left. */
  novelties: HTMLElement | undefined;
}

export interface Gallery {
  exhibits: Exhibit[];
  /** What did not fit, or was out of reach, measured on the live element. */
  faults: string[];
  /** The classes of the windows seen. */
  windows: Set<string>;
  /** The `data-do` of each button seen. */
  buttons: Set<string>;
  has(name: string): boolean;
  add(name: string, element: HTMLElement): void;
  /** Puts the novelties on the page in place of the table, unscrolled, in this theme. Gives their number. */
  hang(theme: string): number;
}

declare global {
  const gallery: Gallery;
}

/** Runs in the page, after `installReach`. With `keepsCopies`, axe can check many windows at once afterwards. */
export function openGallery(keepsCopies: boolean) {
  const { describe } = reach;
  const pen = document.createElement("canvas").getContext("2d")!;

  function cutsItsText(element: Element, style: CSSStyleDeclaration): boolean {
    if (!(element instanceof HTMLSelectElement)) return false;
    const ARROW = 16;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - ARROW;
    return pen.measureText(element.selectedOptions[0]?.text ?? "").width > room + 1;
  }

  function isScrolledByWheelAlone(element: Element, style: CSSStyleDeclaration): boolean {
    const FOCUSABLE = "button, input, select, textarea, summary, a[href], [tabindex], [role=listbox]";
    if (!/auto|scroll/.test(style.overflowY) || element.scrollHeight <= element.clientHeight + 2) return false;
    return !element.matches(FOCUSABLE) && !element.querySelector(FOCUSABLE);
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
        style.textOverflow !== "ellipsis" &&
        !element.matches("input, textarea, i, svg") &&
        element.clientWidth
      )
        found.push(`${describe(element)} overflows`);
      else if (/hidden|clip/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 2)
        found.push(`${describe(element)} is cut short`);
      else if (isScrolledByWheelAlone(element, style))
        found.push(`${describe(element)} cannot be scrolled by keyboard`);
      else if (cutsItsText(element, style)) found.push(`${describe(element)} cuts its choice`);
    }
    return found;
  }

  const STATES = /^(class|role|type|tabindex|aria-(pressed|current|disabled|selected|expanded|invalid|hidden))$/;
  /** What can be left out of a copy without changing what axe says of the rest. */
  const BLOCKS = "div, section, fieldset, details, p, ul, ol, dl, table, li, tbody > tr, option, button, label";
  const shapeIds = new Map<string, number>();

  /** All that axe and the keyboard can tell of an element, its words aside. */
  function shapeOf(element: Element): string {
    const attributes = [...element.attributes].map(({ name, value }) => name + (STATES.test(name) ? value : !value));
    const { color, backgroundColor, opacity } = getComputedStyle(element);
    const hasText = /\S/.test(element.textContent);
    return [element.localName, attributes, color, backgroundColor, opacity, hasText, element.checkVisibility()].join();
  }

  /** The elements that are unlike all those seen so far, or that stand somewhere new. */
  function novelAmong(element: Element, parentId: number, found = new Set<Element>()): Set<Element> {
    const shape = `${parentId} ${shapeOf(element)}`;
    if (!shapeIds.has(shape)) {
      shapeIds.set(shape, shapeIds.size);
      found.add(element);
    }
    for (const child of element.children) novelAmong(child, shapeIds.get(shape)!, found);
    return found;
  }

  /** Headings and ids stay, since what comes after may rely on them. */
  function prune(live: Element, copy: Element, novel: Set<Element>): boolean {
    const copies = [...copy.children];
    const kept = [...live.children].map((child, index) => prune(child, copies[index], novel));
    const isNeeded = novel.has(live) || kept.includes(true) || live.matches("h2, h3, h4, [id]");
    if (!isNeeded && live.matches(BLOCKS)) copy.remove();
    return isNeeded;
  }

  function exhibitOf(name: string, element: HTMLElement, novel: Set<Element>): Exhibit {
    const copy = element.cloneNode(true) as HTMLElement;
    copy.removeAttribute("id");
    copy.style.cssText = `position: relative; inset: 0; translate: none; flex: none; max-height: none; width: ${element.offsetWidth}px`;
    copy.dataset.exhibit = name;
    if (novel.size === 0) return { name, copy, novelties: undefined };
    const novelties = copy.cloneNode(true) as HTMLElement;
    prune(element, novelties, novel);
    for (const editor of novelties.querySelectorAll("prose-mirror")) editor.replaceChildren();
    return { name, copy, novelties };
  }

  /** Every control is tried with the pointer, and one of each kind with the keyboard. */
  function unreachableIn(root: HTMLElement, novel: Set<Element>): string[] {
    const focused = document.activeElement as HTMLElement;
    // The tour presses with no pointer. A user's click brings a window in front of the strip; a dialog needs none.
    root.closest(".application:not(.q-dialog)")?.dispatchEvent(new PointerEvent("pointerdown"));
    const controls = reach.controlsIn(root);
    const said = (control: HTMLElement, fault?: string) => (fault ? [`${describe(control)} ${fault}`] : []);
    const byPointer = controls.flatMap((control) => said(control, reach.pointerFault(control, root)));
    const byKeyboard = controls.flatMap((control) =>
      said(control, novel.has(control) ? reach.keyboardFault(control) : ""),
    );
    (document.activeElement as HTMLElement).blur();
    focused.focus({ preventScroll: true });
    return [...byPointer, ...byKeyboard];
  }

  const wall = document.createElement("div");
  wall.id = "gallery";
  wall.style.cssText = "display: flex; flex-wrap: wrap; gap: 8px; align-items: flex-start";
  const names = new Set<string>();
  /** Two ways often lead to the same dialog. */
  const looks = new Set<string>();
  // The page is still laid out and hit-tested, but no time goes into painting it.
  document.body.style.opacity = "0";

  const opened: Gallery = {
    exhibits: [],
    faults: [],
    windows: new Set(),
    buttons: new Set(),
    has: (name) => names.has(name),
    add(name, element) {
      if (names.has(name)) return;
      names.add(name);
      if (looks.has(element.innerHTML)) return;
      looks.add(element.innerHTML);
      const app = foundry.applications.instances.get(element.closest(".application, #combat")?.id);
      if (app) this.windows.add(app.constructor.name);
      const buttons = element.querySelectorAll<HTMLElement>("[data-action][data-do]:not([aria-disabled=true])");
      for (const { dataset } of buttons) this.buttons.add(dataset.do!);

      const novel = keepsCopies ? novelAmong(element, -1) : new Set<Element>();
      if (keepsCopies) this.exhibits.push(exhibitOf(name, element, novel));
      const faults = element.checkVisibility()
        ? [...misfitsOf(element), ...unreachableIn(element, novel)]
        : ["is not shown"];
      this.faults.push(...[...new Set(faults)].map((fault) => `${name}: ${fault}`));
    },
    hang(theme) {
      document.body.className = `theme-${theme}`;
      document.body.style.cssText = "height: auto; overflow: visible";
      document.body.replaceChildren(wall);
      wall.replaceChildren(...this.exhibits.flatMap(({ novelties }) => novelties ?? []));
      return wall.childElementCount;
    },
  };
  Object.assign(window, { gallery: opened });
}
