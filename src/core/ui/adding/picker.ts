import { ItemFinder, type Match } from "../../engine/adding/finder.ts";
import { t } from "../../engine/text.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { outlastDoubleClick } from "../dialogs/double-click.ts";
import { themeClasses } from "../theme.ts";
import { addBlank, addCopy, ownerOf, type Shelf } from "./add.ts";
import { sourcesOf } from "./sources.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WIDTH = 440;
const ARROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** A search box over the items of one type. Its last row makes a new one. */
class QuatuorItemPicker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { actions: { pick: QuatuorItemPicker.#onPick } };

  static override PARTS = { body: { template: templatePath("adding/picker") } };

  readonly #shelf: Shelf;
  #finder: ItemFinder | undefined;
  #loading: Promise<unknown> | undefined;
  #unread: string[] = [];
  #typed = "";
  #shown: Match[] = [];
  #more = 0;
  /** The row that Enter picks. The one after the last match makes a new item. */
  #active = 0;
  #isAdding = false;
  #isClosed = false;

  constructor(shelf: Shelf) {
    super({ classes: [...themeClasses(), "q-dialog", "q-picker"], position: { width: WIDTH } });
    this.#shelf = shelf;
  }

  override get title(): string {
    const { actor, type } = this.#shelf;
    return t("QUATUOR.adding.title", { actor: actor.name, type: `TYPES.Item.${type}` });
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await windowTemplatesLoaded();
    const name = this.#typed.trim();
    const rowAt = (index: number): object => ({ id: `${this.id}-${index}`, isActive: index === this.#active });
    const context = {
      id: this.id,
      typed: this.#typed,
      activeId: `${this.id}-${this.#active}`,
      rows: this.#shown.map((match, index) => ({ ...match, ...rowAt(index) })),
      blank: {
        ...rowAt(this.#shown.length),
        label: name ? t("QUATUOR.adding.create", { name }) : t("QUATUOR.adding.createBlank"),
      },
      status: this.#status(),
      warnings: this.#unread.map((title) => t("QUATUOR.adding.unread", { title })),
      tabs: {},
    };
    return context;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!morphParts(content, parts)) super._replaceHTML(parts, content, options as never);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    trackTyping(this.element);
    this.element.addEventListener("input", ({ target }) => this.#search((target as HTMLInputElement).value));
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#input?.focus();
    outlastDoubleClick(this, this.#input);
    // The box is there at once, so that nothing typed is lost while the indexes come.
    this.#loading = attempt(() => this.#load());
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#isClosed = true;
    keepFocus();
  }

  get #input(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  #status(): string {
    if (!this.#finder) return t("QUATUOR.adding.loading");
    if (this.#more > 0) return t("QUATUOR.adding.more", { count: this.#more });
    return t(this.#shown.length > 0 ? "QUATUOR.adding.keys" : "QUATUOR.adding.none");
  }

  async #load(): Promise<void> {
    const { type, preset } = this.#shelf;
    const { listed, unread } = await sourcesOf(type, Object.keys(preset));
    this.#finder = new ItemFinder(ownerOf(this.#shelf), type, preset, listed);
    this.#unread = unread;
    this.#search(this.#typed);
  }

  #search(typed: string): void {
    const { shown = [], more = 0 } = this.#finder?.find(typed) ?? {};
    this.#typed = typed;
    this.#shown = shown;
    this.#more = more;
    // Enter alone must not add whatever comes first in the alphabet.
    this.#active = typed.trim() === "" ? shown.length : 0;
    void this.render();
  }

  #onKey(event: KeyboardEvent): void {
    // Foundry's own Escape closes every window.
    if (event.key === "Escape") {
      event.stopPropagation();
      void this.close();
    }
    if (event.target !== this.#input || event.isComposing) return;
    const step = ARROW_STEPS[event.key];
    if (step) {
      event.preventDefault();
      const rows = this.#shown.length + 1;
      this.#active = (this.#active + step + rows) % rows;
      void this.render();
    }
    if (event.key === "Enter" && !event.repeat) {
      event.preventDefault();
      void this.#loading?.then(() => this.#pick(this.#shown[this.#active], event.shiftKey));
    }
  }

  /** With no match, makes a new item. A refusal leaves the window as it is. */
  async #pick(match: Match | undefined, staysOpen: boolean): Promise<void> {
    if (this.#isAdding || this.#isClosed) return;
    this.#isAdding = true;
    const typed = this.#typed;
    if (staysOpen) this.#input?.select();
    await attempt(async () => {
      await (match ? addCopy(this.#shelf, match) : addBlank(this.#shelf, typed));
      await (staysOpen && match ? this.#load() : this.close());
    });
    this.#isAdding = false;
  }

  static async #onPick(this: QuatuorItemPicker, event: MouseEvent, row: HTMLElement): Promise<void> {
    if (event.detail > 1) return;
    this.#input?.focus();
    // The row on screen may be a keystroke behind the search.
    const { uuid } = row.dataset;
    const match = this.#shown.find((each) => each.uuid === uuid);
    if (match || !uuid) await this.#pick(match, event.shiftKey);
  }
}

let picker: QuatuorItemPicker | undefined;

/** One at a time: another + takes the place of the first. */
export async function openPicker(shelf: Shelf): Promise<void> {
  void picker?.close();
  picker = new QuatuorItemPicker(shelf);
  await picker.render({ force: true });
}
