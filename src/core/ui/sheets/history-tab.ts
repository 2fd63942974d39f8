import type { ActorModel } from "../../data/actor-model.ts";
import { itemOf } from "../../engine/actors/actor.ts";
import type { AppliedChange } from "../../engine/actors/changes.ts";
import { undoRefusal } from "../../engine/actors/log.ts";
import { loggedText } from "../../engine/actors/logged-text.ts";
import { gaugeNames } from "../../engine/gauges/names.ts";
import { coinName } from "../../engine/goods/coinage.ts";
import { coinsOf, pursePath } from "../../engine/goods/purse.ts";
import { isParty } from "../../engine/party/party.ts";
import { displayText, language, phraseText, signed, t } from "../../engine/text.ts";
import { valueAt } from "../../rules/json.ts";
import { client } from "../client.ts";
import { proseOf } from "./editor.ts";
import type { Tab } from "./types.ts";

function describe(model: ActorModel, names: Map<string, string>, applied: AppliedChange): string {
  if (applied.op === "push" && applied.path === "experience") {
    return t("QUATUOR.panel.experience", { amount: signed(Number(applied.entry.amount)) });
  }
  if ("list" in applied) {
    const count = Number(valueAt(applied.source, "system.quantity"));
    const name = loggedText(model, applied.source.name) + (count > 1 ? `\u00a0×\u00a0${count}` : "");
    return `${applied.op === "create" ? "+" : "−"}\u00a0${name}`;
  }
  if (applied.op !== "add" || applied.by === 0) return "";
  const name = applied.item ? itemOf(model, applied.item)?.name : names.get(applied.path);
  return name ? `${displayText(name)} ${signed(applied.by)}` : "";
}

/** What play has changed, newest first. */
function logLines(model: ActorModel, editable: boolean): object[] {
  const names = new Map([
    ...model.scores().map(({ ref, label: name }) => [ref, name] as const),
    ...gaugeNames(model.gauges).map(({ ref, label: name }) => [ref, name] as const),
    ...coinsOf(client.world, model).map(({ id, name }) => [pursePath(id), coinName(name)] as const),
    ...model.pools().map(({ path, label: name }) => [path, name] as const),
  ]);
  const clock = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  return model.receipts.toReversed().map((receipt) => {
    const refusal = undoRefusal(receipt, model.receipts, client.user);
    const changes = receipt.done.map((applied) => describe(model, names, applied));
    // Where only a pool or a purse moved, the note was typed by a user.
    const isTyped = receipt.done.every((applied) => applied.op === "add" && !applied.item);
    const note = isTyped ? displayText(receipt.note) : loggedText(model, receipt.note);
    return {
      key: receipt.key,
      when: clock.format(receipt.time),
      who: game.users.get(receipt.user)?.name,
      label: loggedText(model, receipt.label),
      detail: [...changes, note].filter(Boolean).join(" · "),
      undone: receipt.undoneBy !== "",
      undoable: editable && !receipt.undoneBy && !receipt.card,
      blocked: refusal && phraseText(refusal),
    };
  });
}

/** The last tab of every sheet. It is the game's own, if one of the `shown` tabs holds the history. */
export function historyTab(actor: ActorModel, shown: Tab<ActorModel>[]): Tab<ActorModel> {
  const own = shown.find(({ holdsHistory }) => holdsHistory);
  return {
    id: "journal",
    label: "QUATUOR.tab.history",
    template: "core/journal",
    holdsEffects: !isParty(actor) && !shown.some(({ holdsEffects }) => holdsEffects),
    fitsWindow: true,
    ...own,
    context: async (model, tools) => ({
      ...own?.context(model, tools),
      notes: await proseOf(model.parent, "system.notes", tools.editable),
      log: logLines(model, tools.editable),
    }),
  };
}
