import "./gallery.ts";

export interface Manner {
  /** Dialogs are submitted rather than closed. */
  accepts?: boolean;
  /** The first dialog is left by this other button. */
  alternative?: string;
}

export interface Round extends Manner {
  /** Tells apart buttons that do the same thing to different things. */
  kindOf?: (button: HTMLElement) => string;
  afterEach?: () => Promise<void>;
}

export interface Visitor {
  /** The `data-do` of each button pressed. */
  pressed: Set<string>;
  /** True the first time that it is given a name. */
  isNew(name: string): boolean;
  /** The registered sub-types of a game, and those that belong to no game. */
  typesOf(documentName: string, gameId: string): string[];
  shown(selector: string): Promise<HTMLElement>;
  /** Opens a window's folds, lets it settle, and adds it to the gallery. */
  exhibit(name: string, element: HTMLElement): Promise<void>;
  /** Does what a click does, and waits for its end. */
  press(app: any, button: HTMLElement): Promise<unknown>;
  /** Exhibits and closes each window that an action opens. Gives the first dialog's other buttons. */
  attend(name: string, action: Promise<unknown>, manner?: Manner): Promise<string[]>;
  /** Attends one of each kind of button that a window shows. */
  pressAll(place: string, app: any, round?: Round): Promise<void>;
}

declare global {
  const visitor: Visitor;
}

/** Runs in the page, after `openGallery`. `unpressed` names the buttons to leave alone. */
export function installVisitor({ gameIds, unpressed }: { gameIds: string[]; unpressed: string[] }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const openWindows = (): any[] => [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
  const known = new Set<string>();
  const isNew = (name: string) => !known.has(name) && Boolean(known.add(name));
  const pressed = new Set<string>();

  async function shown(selector: string): Promise<HTMLElement> {
    while (!document.querySelector(selector)) await nextFrame();
    return document.querySelector(selector)!;
  }

  async function exhibit(name: string, element: HTMLElement) {
    if (gallery.has(name)) return;
    for (const fold of element.querySelectorAll("details")) fold.open = true;
    // A window that has grown is moved back on the screen as the next frame is drawn.
    for (let frame = 0; frame < 2 && element.getBoundingClientRect().bottom > innerHeight; frame++) await nextFrame();
    await document.fonts.ready;
    gallery.add(name, element);
  }

  async function press(app: any, button: HTMLElement): Promise<unknown> {
    if (button.dataset.do) pressed.add(button.dataset.do);
    return app.options.actions[button.dataset.action!].call(app, { detail: 1 }, button);
  }

  /** A page of settings, with a table made longer, a value changed and another that cannot be read. */
  async function meddleWith(app: any, name: string) {
    const button = app.element.querySelector(".q-setting-buttons button");
    if (button) await press(app, button);
    const inputs = [...app.element.querySelectorAll(".q-setting input[type=text]")];
    for (const [input, typed] of [
      [inputs.at(0), "2"],
      [app.element.querySelector(".q-cells .q-in-number"), "3"],
      [inputs.at(-1), "deux et demi"],
    ]) {
      if (input) input.value = typed;
      input?.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await app.render();
    await exhibit(`${name} changed`, app.element);
  }

  async function visitDialog(app: any, name: string, { accepts, alternative }: Manner) {
    const dialog: HTMLElement = app.element;
    await exhibit(name, dialog);
    const isRefused = dialog.querySelector(".q-preview .fa-ban") !== null;
    const fold = dialog.querySelector<HTMLElement>(".q-dialog-fold[aria-expanded=false]");
    if (fold) {
      await press(app, fold);
      await exhibit(`${name} unfolded`, dialog);
    }
    if (alternative) await press(app, dialog.querySelector(`[data-alternative="${alternative}"]`)!);
    else if (accepts && !isRefused) await app.submit();
    else if (dialog.querySelector(".q-setting")) await meddleWith(app, name);
    // A dialog that refuses its answer stays open.
    if (dialog.isConnected) await app.close();
  }

  async function attend(name: string, action: Promise<unknown>, manner: Manner = {}): Promise<string[]> {
    const met = new Set(openWindows().filter((app) => app.element?.isConnected));
    const isDrawn = (app: any) => !met.has(app) && app.element?.querySelector(".q-root");
    let isOver = false;
    const over = action.finally(() => (isOver = true));
    const alternatives: string[] = [];
    for (let count = 0; !isOver;) {
      const app = openWindows().find((each) => isDrawn(each) && each.element.matches(".q-dialog"));
      if (!app) {
        await Promise.race([over, nextFrame()]);
        continue;
      }
      met.add(app);
      const others = [...app.element.querySelectorAll("[data-alternative]:not([aria-disabled])")];
      if (count === 0) alternatives.push(...others.map(({ dataset }) => dataset.alternative));
      await visitDialog(app, `dialog ${name} ${count}`, count++ === 0 ? manner : { accepts: manner.accepts });
    }
    for (const app of openWindows().filter(isDrawn)) {
      await exhibit(`window of ${name}`, app.element);
      await app.close();
    }
    return alternatives;
  }

  async function pressAll(place: string, app: any, round: Round = {}) {
    for (const button of app.element.querySelectorAll("[data-action][data-do]:not([aria-disabled=true])")) {
      const name = `${place} ${button.dataset.do} ${round.kindOf?.(button) ?? ""}`;
      if (unpressed.includes(button.dataset.do) || !isNew(name)) continue;
      const alternatives = await attend(name, press(app, button), round);
      for (const alternative of round.accepts ? [] : alternatives)
        await attend(`${name} ${alternative}`, press(app, button), { alternative });
      await round.afterEach?.();
    }
  }

  function typesOf(documentName: string, gameId: string): string[] {
    const isOfAnother = (type: string) => gameIds.some((other) => other !== gameId && type.startsWith(other));
    return Object.keys(CONFIG[documentName].dataModels).filter((type) => !isOfAnother(type));
  }

  const installed: Visitor = { pressed, isNew, typesOf, shown, exhibit, press, attend, pressAll };
  Object.assign(window, { visitor: installed });
}
