import { partyOf } from "../cards/parties.ts";
import type { CardKind, Draft } from "../cards/types.ts";
import { modelOf } from "../data/actor-model.ts";
import { numberInput, textInput } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import { bag, count, group, list, type Schema, text } from "../foundry/fields.ts";
import { label, t } from "../foundry/i18n.ts";
import { ledgerEntry } from "../ledger/deeds.ts";
import type { Change } from "../rules/changes.ts";

interface Grant {
  amount: number;
  note: string;
}

interface Rest extends Grant {
  /** Worked out when the rest is taken, since it depends on wounds that the rest then changes. */
  healed: { uuid: string; changes: Change[] }[];
}

/** A card by which the GM gives each of its targets the same amount of something. */
function grantCard<Data extends Grant>(
  type: string,
  schema: () => Schema<Data>,
  changesOf: (uuid: string, grant: Data) => Change[],
): CardKind<Data> {
  const title = `QUATUOR.grant.${type}.title`;
  return {
    type,
    schema,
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
  };
}

const grantSchema = (): Schema<Grant> => ({ amount: count(), note: text() });

export const restCard = grantCard<Rest>(
  "rest",
  () => ({ ...grantSchema(), healed: list(group({ uuid: text(), changes: list(bag<Change>()) })) }),
  (uuid, { healed }) => healed.find((member) => member.uuid === uuid)?.changes ?? [],
);

export const awardCard: CardKind<Grant> = {
  ...grantCard<Grant>("award", grantSchema, (_uuid, { amount, note }) => [
    ledgerEntry(note || "QUATUOR.grant.award.title", amount),
  ]),
  corrections: () => [numberInput("amount", "QUATUOR.field.amount", { min: 1 })],
};

async function askGrant(type: string, party: Actor[], hint?: string): Promise<Grant | undefined> {
  const answer = await ask({
    title: `QUATUOR.grant.${type}.title`,
    text: t("QUATUOR.grant.for", { names: new Intl.ListFormat(game.i18n.lang).format(party.map(({ name }) => name)) }),
    initial: { amount: 1, note: "" },
    controls: () => [
      numberInput("amount", `QUATUOR.grant.${type}.amount`, { min: 1, hint }),
      textInput("note", "QUATUOR.field.note"),
    ],
  });
  return answer?.values;
}

export async function declareRest(party: Actor[], hint: string | undefined): Promise<Draft<Rest> | null> {
  const grant = await askGrant("rest", party, hint);
  if (!grant) return null;
  const healed = party.map((actor) => ({ uuid: actor.uuid, changes: modelOf(actor)?.healing?.(grant.amount) ?? [] }));
  return { kind: restCard, data: { ...grant, healed }, targets: party.map(partyOf), mode: "public" };
}

export async function declareAward(party: Actor[]): Promise<Draft<Grant> | null> {
  const data = await askGrant("award", party);
  return data ? { kind: awardCard, data, targets: party.map(partyOf), mode: "public" } : null;
}
