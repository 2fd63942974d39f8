import { partyOf } from "../cards/parties.ts";
import type { CardKind, Draft } from "../cards/types.ts";
import { ActorModel, modelAt } from "../data/actor-model.ts";
import { numberInput, textInput } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import { count, text } from "../foundry/fields.ts";
import { label, t } from "../foundry/i18n.ts";
import { ledgerEntry } from "../ledger/deeds.ts";
import type { Change } from "../rules/changes.ts";

interface Grant {
  amount: number;
  note: string;
}

/** A card by which the GM gives each of its targets the same amount of something. */
function grantCard(type: string, changesOf: (uuid: string, grant: Grant) => Change[]): CardKind<Grant> {
  const title = `QUATUOR.grant.${type}.title`;
  return {
    type,
    schema: () => ({ amount: count(), note: text() }),
    view: ({ data, targets }) => ({
      title: t(title),
      subtitle: data.note,
      rows: targets.map(({ name }) => ({
        name: label(name),
        text: t(`QUATUOR.grant.${type}.row`, { amount: data.amount }),
      })),
    }),
    effects: ({ data, targets }) =>
      targets.map(({ uuid }) => ({ key: uuid, actor: uuid, label: title, changes: changesOf(uuid, data) })),
    corrections: () => [numberInput("amount", "QUATUOR.field.amount", { min: 1 })],
  };
}

export const restCard = grantCard("rest", (uuid, { amount }) => modelAt(uuid, ActorModel)?.healing?.(amount) ?? []);

export const awardCard = grantCard("award", (_uuid, { amount, note }) => [
  ledgerEntry(note || "QUATUOR.grant.award.title", amount),
]);

export async function declareGrant(kind: CardKind<Grant>, party: Actor[], hint?: string): Promise<Draft<Grant> | null> {
  const answer = await ask({
    title: `QUATUOR.grant.${kind.type}.title`,
    text: t("QUATUOR.grant.for", { names: new Intl.ListFormat(game.i18n.lang).format(party.map(({ name }) => name)) }),
    initial: { amount: 1, note: "" },
    controls: () => [
      numberInput("amount", `QUATUOR.grant.${kind.type}.amount`, { min: 1, hint }),
      textInput("note", "QUATUOR.field.note"),
    ],
  });
  return answer && { kind, data: answer.values, targets: party.map(partyOf), mode: "public" };
}
