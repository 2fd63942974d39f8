import { asData, type Data } from "../../shared/objects.ts";
import { h, labelled, select, withHTML } from "../base/dom.ts";
import { game, report, session } from "../base/state.ts";
import { cleanHTML } from "../base/utils.ts";
import { chooseImageFile } from "../table/image-file.ts";
import { t } from "../table/strings.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", position: { width: 400 } };

  /** Resolves to the callback's result, else the button's action; to null when dismissed. */
  static wait({ rejectClose, ...options }: Data): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("close", () => (rejectClose ? reject(new Error("Dialog was dismissed")) : resolve(null)));
      dialog.render(true).catch(reject);
    });
  }
  static confirm({ yes, no, ...options }: Data = {}): Promise<unknown> {
    const accept = { action: "yes", label: t("yes"), callback: (): boolean => true, ...asData(yes) };
    const refuse = {
      action: "no",
      label: t("no"),
      default: !asData(yes).default,
      callback: (): boolean => false,
      ...asData(no),
    };
    return this.wait({ ...options, buttons: [accept, refuse] });
  }
  static prompt({ ok, ...options }: Data = {}): Promise<unknown> {
    return this.wait({ ...options, buttons: [{ action: "ok", label: t("confirm"), default: true, ...asData(ok) }] });
  }
  static input({ ok, ...options }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const { content = "" } = this.options;
    const buttons = this.options.buttons as Button[];
    // Like Foundry, keeps only the markup of an element, so its listeners are lost.
    const html = content instanceof HTMLElement ? content.innerHTML : cleanHTML(content as string);
    const controls = buttons.map(({ action, label, default: autofocus }) =>
      h("button", { type: "submit", "data-action": action, autofocus }, game.i18n.localize(label)),
    );
    const onsubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      const button = (event.submitter ?? controls[0]) as HTMLButtonElement;
      this.#answer(event, button, buttons[controls.indexOf(button)]).catch(report);
    };
    const body = withHTML(h("div", { class: "dialog-content" }), html);
    return Promise.resolve(
      h("form", { class: "dialog-form", onsubmit }, body, h("footer", { class: "form-footer" }, ...controls)),
    );
  }

  async #answer(event: Event, element: HTMLButtonElement, button: Button | undefined): Promise<void> {
    const result = (await button?.callback?.(event, element, this)) ?? button?.action;
    await (this.options.submit as ((result: unknown) => unknown) | undefined)?.(result);
    await this.close();
  }

  override _onFirstRender(): Promise<void> {
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close().catch(report);
    });
    (this.element as HTMLDialogElement).show();
    this.setPosition({ left: undefined, top: undefined });
    return Promise.resolve();
  }
}

/** Asks for the values of some labelled controls; null when dismissed. */
export function ask(title: string, ...fields: HTMLElement[]): Promise<Data | null> {
  return DialogV2.input({ window: { title }, content: h("div", {}, ...fields) }) as Promise<Data | null>;
}

export function askCreation(
  documentName: string,
  types: string[],
  data: Data,
): Promise<{ name: string; type: string } | null> {
  const choices = types.map((type): [string, string] => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]);
  const name = h("input", { name: "name", value: data.name as string | undefined, autofocus: true });
  const answer = ask(
    t("create"),
    labelled(t("name"), name),
    labelled(t("type"), select({ name: "type" }, choices, data.type)),
  );
  return answer as Promise<{ name: string; type: string } | null>;
}

/** A plain box for the path. The preview table has no files to browse, and takes one of the user's. */
export class FilePicker {
  static readonly implementation = FilePicker;

  constructor(readonly options: { current?: string; callback?: (path: string) => unknown } = {}) {}

  browse(): Promise<void> {
    const choose = (path: string): unknown => this.options.callback?.(path);
    if (session.preview) chooseImageFile(choose);
    else this.#askPath(choose).catch(report);
    return Promise.resolve();
  }
  async #askPath(choose: (path: string) => unknown): Promise<void> {
    const input = h("input", { name: "path", value: this.options.current, autofocus: true });
    const answer = await ask(t("image"), labelled(t("path"), input));
    if (answer) await choose(answer.path as string);
  }
  render(): Promise<void> {
    return this.browse();
  }
}
