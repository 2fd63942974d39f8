import { asData, type Data } from "../../shared/objects.ts";
import { CHANGE_TYPES } from "../../shared/protocol.ts";
import { h, labelled, select, withHTML } from "../base/dom.ts";
import { session } from "../base/state.ts";
import { changeType, type ActiveEffect, type Change } from "../documents/effect.ts";
import type { JournalEntry } from "../documents/simple.ts";
import { t } from "../table/strings.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

/** An effect's name and changes, with one blank row for a new change. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-window"],
    position: { width: 520 },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Promise<HTMLElement> {
    const { name, disabled, _changes: changes } = this.options.document as ActiveEffect;
    const types = CHANGE_TYPES.map((type): [string, string] => [type, type]);
    const rows = [...changes, { key: "", value: "" }].map((change, index) =>
      h(
        "div",
        { class: "table-row" },
        h("input", { name: `changes.${index}.key`, value: change.key, "aria-label": t("key"), placeholder: t("key") }),
        select({ name: `changes.${index}.type`, "aria-label": t("type") }, types, changeType(change)),
        h("input", { name: `changes.${index}.value`, value: String(change.value), "aria-label": t("value"), size: 4 }),
      ),
    );
    const head = [
      labelled(t("name"), h("input", { name: "name", value: name })),
      labelled(t("suspended"), h("input", { type: "checkbox", name: "disabled", checked: disabled })),
    ];
    return Promise.resolve(
      h("div", { class: "table-stack" }, ...head, ...rows, h("button", { type: "submit" }, t("save"))),
    );
  }

  override _processFormData(...details: Parameters<DocumentSheetV2["_processFormData"]>): Data {
    const { changes, ...data } = super._processFormData(...details);
    const rows = (Object.values(asData(changes)) as Change[]).filter(({ key }) => key);
    if (session.generation >= 14)
      return { ...data, system: { changes: rows.map((row) => ({ ...row, phase: "initial" })) } };
    return { ...data, changes: rows.map(({ type = "", ...row }) => ({ ...row, mode: CHANGE_TYPES.indexOf(type) })) };
  }
}

export class JournalViewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-window", "journal-entry"],
    window: { resizable: true },
    position: { width: 680, height: 640 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const { pages, isOwner } = this.options.document as JournalEntry;
    const articles = pages.map(async ({ name, text }) => {
      const html = await TextEditor.enrichHTML(text.content, { secrets: isOwner });
      return h("article", {}, h("h2", {}, name), withHTML(h("div", { class: "journal-page-content" }), html));
    });
    return h("div", { tabindex: 0 }, ...(await Promise.all(articles)));
  }
  override _toggleDisabled(): void {
    // A journal is read, not edited: buttons that enrichers put in it stay usable.
  }
}
