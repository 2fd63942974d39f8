import type { ActorModel } from "../data/actor-model.ts";
import { changesOf } from "../foundry/generation.ts";
import { label, say, signed, t } from "../foundry/i18n.ts";
import { undoRefusal } from "../ledger/undo.ts";
import type { Done } from "../rules/changes.ts";

function describe(model: ActorModel, names: Map<string, string>, done: Done): string {
  if (done.op === "push" && done.path === "experience")
    return t("QUATUOR.panel.experience", { amount: signed(Number(done.entry.amount)) });
  if (done.op !== "add") return "";
  const name = done.item ? model.parent.items.get(done.item)?.name : names.get(done.path);
  return name ? `${label(name)} ${signed(done.by)}` : "";
}

/** The core's own tab: experience, Active Effects, and the log of what play has changed. */
export function journalContext(model: ActorModel, editable: boolean): object {
  const names = new Map([
    ...model.scores().map(({ ref, label: name }) => [ref, name] as const),
    ...model.pools().map(({ path, label: name }) => [path, name] as const),
  ]);
  const clock = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  const log = model.receipts.toReversed().map((receipt) => {
    const refusal = undoRefusal(receipt, model.receipts, game.user);
    const changes = receipt.done.map((done) => describe(model, names, done));
    return {
      key: receipt.key,
      when: clock.format(receipt.time),
      who: game.users.get(receipt.user)?.name,
      label: label(receipt.label),
      detail: [...changes, label(receipt.note)].filter(Boolean).join(" · "),
      undone: receipt.undoneBy !== "",
      undoable: editable && !receipt.undoneBy && !receipt.card,
      blocked: refusal && say(refusal),
    };
  });
  const effects = model.parent.effects.map((effect) => ({
    id: effect.id,
    name: effect.name,
    disabled: effect.disabled,
    detail: changesOf(effect)
      .map(({ key, value }) => {
        const amount = Number(value);
        return `${label(names.get(key.replace(/^system\./, "")) ?? key)} ${Number.isFinite(amount) ? signed(amount) : ""}`;
      })
      .join(" · "),
  }));
  return { editable, log, effects, experience: model.experience.toReversed(), left: model.experienceLeft };
}
