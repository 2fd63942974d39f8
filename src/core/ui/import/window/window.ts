import { type GameModels, skillTypeOf } from "../../../data/game.ts";
import { FATES } from "../../../engine/import/write/plan.ts";
import { phraseText, t } from "../../../engine/text.ts";
import { morphParts, trackTyping } from "../../../foundry/morph.ts";
import { attempt } from "../../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../../foundry/templates.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { themeClasses } from "../../theme.ts";
import { chooseColumn, chooseType, ImportDraft } from "./draft.ts";
import { copyTable, type ExportChoice, exportView, saveBlankTable, saveTable } from "./export-pane.ts";
import { inTurn, lastImport, undoLast } from "../history.ts";
import { importView, ROWS_AT_A_TIME, type Shown } from "./import-pane.ts";
import { type Source, tableTypes } from "../reading.ts";
import { skillListView, unlistSkills } from "./skill-list-pane.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const PANES = ["import", "export", "list"] as const;
/** A pause in the typing that is long enough to read the text again. */
const TYPING_MS = 300;

/** What the last click came to. */
interface Message {
  text: string;
  isWarning: boolean;
}

/** Brings in pasted text and files, and gives tables back. */
export class QuatuorImport extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "quatuor-import",
    window: { title: "QUATUOR.menu.import.name", resizable: true },
    position: { width: 980, height: 660 },
    actions: { run: QuatuorImport.#onRun },
  };

  static override PARTS = {
    nav: { template: templatePath("import/nav") },
    paste: { template: templatePath("import/paste") },
    body: { template: templatePath("import/body") },
  };

  readonly #draft: ImportDraft;
  readonly #export: ExportChoice;
  readonly #shown: Shown = { fate: "", rows: ROWS_AT_A_TIME };
  readonly #refreshSoon = foundry.utils.debounce(() => void this.#refresh(), TYPING_MS);
  #pane: (typeof PANES)[number] = "import";
  #message: Message | undefined;
  #isWriting = false;

  constructor(readonly played: GameModels) {
    super({ classes: [...themeClasses(played), "q-import"] });
    this.#draft = new ImportDraft(played);
    this.#export = { type: skillTypeOf(played) ?? tableTypes(played)[0] ?? "", place: "" };
  }

  get #pasteBox(): HTMLTextAreaElement | null {
    return this.rendered ? this.element.querySelector("textarea") : null;
  }

  async open(): Promise<void> {
    this.#draft.touch();
    await this.render({ force: true });
    this.#pasteBox?.focus();
    await this.#refresh();
  }

  followWorld(): void {
    this.#draft.forgetWorld();
    if (this.rendered && !this.#isWriting && !this.#draft.isOutdated) void this.#refresh();
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const [context] = await Promise.all([this.#draft.context(), windowTemplatesLoaded("import")]);
    const panes = PANES.filter((id) => id !== "list" || skillTypeOf(this.played));
    const view = {
      panes: panes.map((id) => ({ id, label: t(`QUATUOR.importWindow.pane.${id}`), isCurrent: id === this.#pane })),
      importing: this.#pane === "import" && importView(this.#draft, context, this.#shown),
      exporting: this.#pane === "export" && (await exportView(this.played, context, this.#export)),
      list: this.#pane === "list" && skillListView(this.played, context),
      message: this.#message,
      lastImport: lastImport(),
      isWriting: this.#isWriting,
      canConfirm: this.#draft.canConfirm && !this.#isWriting,
      tabs: {},
    };
    return view;
  }

  /** The paste box is drawn once: it may hold a whole book, and someone may be typing in it. */
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const redrawn = Object.entries(parts).filter(([id]) => id !== "paste");
    if (!morphParts(content, Object.fromEntries(redrawn))) super._replaceHTML(parts, content, options as never);
    content.dataset.pane = this.#pane;
    this.#showBusy(content);
  }

  #showBusy(within = this.element): void {
    within
      .querySelector(".q-import-body")
      ?.setAttribute("aria-busy", String(this.#isWriting || this.#draft.isOutdated));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const box = element.querySelector("textarea");
    if (box) box.value = this.#draft.paste.text;
    trackTyping(element);
    element.addEventListener("input", (event) => this.#onInput(event));
    element.addEventListener("change", ({ target }) => void attempt(() => this.#onChange(target as HTMLInputElement)));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      void attempt(() => this.#addFiles(files));
    });
  }

  async #refresh(): Promise<void> {
    if (this.rendered) this.#showBusy();
    await attempt(() => this.#draft.refresh());
    if (this.rendered) await this.render();
  }

  #reread(): Promise<void> {
    this.#draft.touch();
    this.#shown.rows = ROWS_AT_A_TIME;
    return this.#refresh();
  }

  #onInput(event: Event): void {
    const { name, value } = event.target as HTMLInputElement;
    if (name === "packLabel") {
      this.#draft.namePack(value);
      void this.#refresh();
    }
    if (name !== "text") return;
    const wasOutdated = this.#draft.isOutdated;
    this.#draft.setPaste(value);
    this.#message = undefined;
    this.#shown.rows = ROWS_AT_A_TIME;
    this.#refreshSoon();
    this.#showBusy();
    if (!wasOutdated) void this.render();
  }

  #sourceAt(element: HTMLElement): Source | undefined {
    return this.#draft.readings[Number(element.closest<HTMLElement>("[data-source]")?.dataset.source)]?.source;
  }

  async #onChange(input: HTMLInputElement): Promise<void> {
    const { name, value } = input;
    const source = this.#sourceAt(input);
    if (name === "files") {
      const files = [...(input.files ?? [])];
      // So that picking the same file again, once mended, is a change too.
      input.value = "";
      await this.#addFiles(files);
    } else if (source) {
      if (name === "type") chooseType(source, value);
      else chooseColumn(source, Number(input.closest<HTMLElement>("[data-column]")?.dataset.column), value);
      await this.#reread();
    } else if (name === "place") {
      this.#draft.pickPlace(value);
      await this.#refresh();
    } else if (name === "exportType" || name === "exportPlace") {
      this.#export[name === "exportType" ? "type" : "place"] = value;
      await this.render();
    }
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#pane === "import") {
      event.preventDefault();
      void attempt(() => this.#confirm());
    }
    // Foundry's own Escape does nothing while an input has the focus, and closes every window otherwise.
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void this.close();
  }

  async #addFiles(files: readonly File[]): Promise<void> {
    const refusals = (await this.#draft.addFiles(files)).map(phraseText);
    this.#message = refusals.length > 0 ? { text: refusals.join(" "), isWarning: true } : undefined;
    this.#pane = "import";
    await this.#reread();
  }

  /** `job` gives a warning, if it has one. Else `done` is said. */
  async #write(job: () => Promise<string | undefined>, done = ""): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    this.#message = undefined;
    const box = this.#pasteBox;
    if (box) box.readOnly = true;
    this.#showBusy();
    try {
      await this.render();
      const warning = await inTurn(job);
      if (warning ?? done) this.#message = { text: warning ?? done, isWarning: warning !== undefined };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#message = { text: phraseText(error), isWarning: true };
      // The window may have been closed meanwhile.
      if (!this.rendered) throw error;
    } finally {
      this.#isWriting = false;
      this.#draft.forgetWorld();
      if (box) box.readOnly = false;
      if (this.#pasteBox && this.#draft.paste.text === "") this.#pasteBox.value = "";
      await this.#reread();
    }
  }

  async #confirm(): Promise<void> {
    if (!this.#draft.canConfirm) return;
    await this.#write(() => this.#draft.confirm());
    // Ready for the next paste, unless the GM has turned to something else.
    if (this.rendered && this.element.contains(document.activeElement)) this.#pasteBox?.focus();
  }

  async #run(button: HTMLElement): Promise<void> {
    const { do: action, id } = button.dataset;
    switch (action) {
      case "confirm":
        return this.#confirm();
      case "undo":
        return this.#write(undoLast, t("QUATUOR.importWindow.undone"));
      case "unlist":
        return this.#write(() => unlistSkills(this.played, id));
      case "pickFiles":
        return this.element.querySelector<HTMLElement>("[name=files]")?.click();
      case "removeFile":
        this.#draft.removeFile(this.#sourceAt(button));
        return this.#reread();
      case "save":
        return saveTable(this.played, this.#export);
      case "blank":
        return saveBlankTable(this.played, this.#export.type);
      case "copy":
        await copyTable(this.played, this.#export);
        this.#message = { text: t("QUATUOR.importWindow.export.copied"), isWarning: false };
        break;
      case "pane":
        this.#pane = PANES.find((pane) => pane === id) ?? "import";
        this.#message = undefined;
        break;
      case "filter":
        this.#shown.fate = FATES.find((fate) => fate === id && fate !== this.#shown.fate) ?? "";
        this.#shown.rows = ROWS_AT_A_TIME;
        break;
      case "more":
        this.#shown.rows += ROWS_AT_A_TIME;
        break;
    }
    await this.render();
  }

  static async #onRun(this: QuatuorImport, event: MouseEvent, button: HTMLElement): Promise<void> {
    // A double click would undo two imports, or remove the next skill too.
    if (button.ariaDisabled === "true" || (event.detail > 1 && !("repeats" in button.dataset))) return;
    await attempt(() => this.#run(button));
  }
}
