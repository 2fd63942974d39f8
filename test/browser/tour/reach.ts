export interface Reach {
  /** An element, in words that find it. */
  describe(element: Element): string;
  /** The controls that are drawn under this element. */
  controlsIn(root: HTMLElement): HTMLElement[];
  /** Why a pointer cannot use this control, once it is scrolled to as a user would. */
  pointerFault(control: HTMLElement, root: HTMLElement): string | undefined;
  /** Why a keyboard cannot. */
  keyboardFault(control: HTMLElement): string | undefined;
}

declare global {
  const reach: Reach;
}

/** Runs in the page. */
export function installReach() {
  const CONTROLS = "button, input, select, textarea, summary, a[href], prose-mirror, [data-action], [tabindex='0']";
  /** How far inside its edge a control is tried, so that a rounded corner or a shared border does not count. */
  const INSET = 4;

  function describe(element: Element): string {
    const text = element.ariaLabel ?? element.textContent;
    return `${element.localName}.${element.getAttribute("class") ?? ""} “${text.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  }

  /** The boxes around a control that a wheel moves, innermost first. `scrollIntoView` would move hidden ones too. */
  function scrollersOf(control: HTMLElement): HTMLElement[] {
    const boxes: HTMLElement[] = [];
    for (let box = control.parentElement; box && box !== document.body; box = box.parentElement) {
      const overflows = box.scrollHeight > box.clientHeight + 1;
      if (overflows && /auto|scroll/.test(getComputedStyle(box).overflowY)) boxes.push(box);
    }
    return boxes;
  }

  function centreIn(box: HTMLElement, control: HTMLElement) {
    const inner = control.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }

  /** Its middle and those of its sides. A large area, which may not fit at once, is tried in its middle alone. */
  function pointsOn({ left, right, top, bottom, width, height }: DOMRect): [number, number][] {
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    if (height > 120 || Math.min(width, height) < 3 * INSET) return [[x, y]];
    return [
      [x, y],
      [left + INSET, y],
      [right - INSET, y],
      [x, top + INSET],
      [x, bottom - INSET],
    ];
  }

  /** A user can move another window, or wait for a notification to go. */
  function topmostAt(x: number, y: number, root: HTMLElement): Element | undefined {
    const passing = "body > .application, #notifications";
    const staysPut = (element: Element) => element.closest(passing)?.contains(root) ?? true;
    const topmost = document.elementFromPoint(x, y);
    return topmost && staysPut(topmost) ? topmost : document.elementsFromPoint(x, y).find(staysPut);
  }

  function obstacleTo(control: HTMLElement, root: HTMLElement): string | undefined {
    const [box] = control.getClientRects();
    if (!box?.width || !box.height) return "has no size";
    for (const [x, y] of pointsOn(box)) {
      if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight) return "is off the screen";
      const hit = topmostAt(x, y, root);
      if (hit && (control.contains(hit) || hit.closest("label")?.control === control)) continue;
      const isThere = document.elementsFromPoint(x, y).includes(control);
      return hit && isThere ? `is covered by ${describe(hit)}` : "is cut off";
    }
    return undefined;
  }

  function pointerFault(control: HTMLElement, root: HTMLElement): string | undefined {
    // A box that is only there for screen readers is clicked through its label.
    const target = (control.offsetWidth <= 1 && control.closest("label")) || control;
    if (!obstacleTo(target, root)) return undefined;
    // Who scrolls a window does not see that a list in it scrolls too: its end seems to lie under what follows.
    const boxes = scrollersOf(target);
    const outermost = boxes.findLast((box) => root.contains(box));
    const nested = outermost ? boxes.splice(0, boxes.indexOf(outermost)) : [];
    for (const box of boxes) centreIn(box, target);
    const obstacle = obstacleTo(target, root);
    return obstacle && nested.length > 0 ? "is hidden in a list that scrolls inside another" : obstacle;
  }

  /** A control may be left out of the Tab order when one beside it has the same action, or when arrows pick it. */
  function hasStandIn({ role, dataset, parentElement }: HTMLElement): boolean {
    const others = parentElement!.querySelectorAll<HTMLElement>(`[data-action="${dataset.action}"]`);
    return role === "option" || [...others].some(({ tabIndex }) => tabIndex >= 0);
  }

  function keyboardFault(control: HTMLElement): string | undefined {
    if (control.matches(":disabled, prose-mirror")) return undefined;
    if (control.tabIndex < 0) return hasStandIn(control) ? undefined : "is out of the keyboard's reach";
    control.focus({ preventScroll: true });
    if (document.activeElement !== control) return "does not take the focus";
    const isMarked = [control, control.parentElement!].some((each) => {
      const { outlineStyle, opacity } = getComputedStyle(each);
      return outlineStyle !== "none" && opacity !== "0";
    });
    return isMarked ? undefined : "does not show the focus";
  }

  const installed: Reach = {
    describe,
    pointerFault,
    keyboardFault,
    controlsIn: (root) =>
      [...root.querySelectorAll<HTMLElement>(`.q-root :is(${CONTROLS}):not(prose-mirror *)`)].filter((control) =>
        control.checkVisibility({ visibilityProperty: true }),
      ),
  };
  Object.assign(window, { reach: installed });
}
