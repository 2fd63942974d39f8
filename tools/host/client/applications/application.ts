import type { Data } from "../../shared/objects.ts";
import { Hooks } from "../base/hooks.ts";
import { report, unsupported } from "../base/state.ts";
import { Queue } from "../base/utils.ts";
import { buildFrame, onDrag, place, type Position, type WindowParts } from "./frame.ts";
import { Interactive } from "./interactive.ts";
import { lineage, mergeOptions, type AppOptions, type RenderOptions } from "./options.ts";

export const instances = new Map<string, ApplicationV2>();
let lastAppId = 0;
let topLayer = 100;

export class ApplicationV2 extends Interactive {
  static RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, title: "", icon: "", resizable: false, contentClasses: [], controls: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly #queue = new Queue();
  #state = 0;
  #element: HTMLElement | undefined;
  #window: WindowParts | undefined;
  #position: Position;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#position = { ...this.options.position };
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const classes = lineage(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS ?? {}), options];
    const merged = layers.reduce(mergeOptions, {}) as AppOptions;
    merged.uniqueId = String(++lastAppId);
    if (merged.window.frame) merged.classes.unshift("application");
    return merged;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  /** Missing before the first render and after closing, although Foundry's types say otherwise. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get window(): Partial<WindowParts> {
    return this.#window ?? {};
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === ApplicationV2.RENDER_STATES.RENDERED;
  }
  get position(): Position {
    return this.#position;
  }

  /** Renders queue up: awaiting one from inside another never ends, as in Foundry. */
  render(options: boolean | RenderOptions = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirstRender = !this.#element;
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return this;
    options.isFirstRender = isFirstRender;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = ApplicationV2.RENDER_STATES.RENDERING;
    if (isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#window?.content ?? this.element, options);
    if (isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this.#state = ApplicationV2.RENDER_STATES.RENDERED;
    if (this.#window && options.window?.title !== undefined) this.#window.title.textContent = options.window.title;
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    for (const { name } of lineage(this.constructor))
      Hooks.callAll(`render${name}`, this, this.element, context, options);
    return this;
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#window = undefined;
      this.#state = ApplicationV2.RENDER_STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      for (const { name } of lineage(this.constructor)) Hooks.callAll(`close${name}`, this);
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    if (this.hasFrame) this.#position = place(this.element, { ...this.#position, ...position });
    return this.#position;
  }
  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topLayer);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }
  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const frame = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    if (tag === "form") frame.setAttribute("autocomplete", "off");
    if (!window.frame) return Promise.resolve(frame);
    const { header, resize, icon } = (this.#window = buildFrame(frame, window.contentClasses, window.resizable));
    if (window.icon) icon.className += ` ${window.icon}`;
    frame.addEventListener("pointerdown", () => this.bringToFront());
    header.addEventListener("dblclick", () => frame.classList.toggle("minimized"));
    onDrag(header, frame, ({ left, top }, dx, dy) => this.setPosition({ left: left + dx, top: top + dy }));
    if (resize)
      onDrag(resize, frame, (box, dx, dy) => this.setPosition({ width: box.width + dx, height: box.height + dy }));
    // A window of automatic height stays on the screen as it grows.
    new ResizeObserver(() => frame.isConnected && this.#element === frame && place(frame, this.#position)).observe(
      frame,
    );
    return Promise.resolve(frame);
  }
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }
  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return unsupported(`${this.constructor.name} without _renderHTML`);
  }
  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    if (!(result instanceof Element)) throw new Error(`${this.constructor.name} must implement _replaceHTML`);
    content.replaceChildren(result);
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }
  _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _preRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    return Promise.resolve();
  }
  _preClose(_options: Data): Promise<void> {
    return Promise.resolve();
  }
  _onClose(_options: Data): void {
    // For subclasses.
  }
}

/** Escape closes every window, but like all of Foundry's keybindings not while a form control has the focus. */
export function onEscape({ key, target }: KeyboardEvent): void {
  const typing = "input, select, textarea, form button, [data-keyboard-focus]:not([data-keyboard-focus=false])";
  if (key !== "Escape" || (target as Element).matches(typing)) return;
  for (const app of instances.values()) if (app.hasFrame) app.close({ closeKey: true }).catch(report);
}
