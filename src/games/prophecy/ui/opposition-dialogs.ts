import type { Draft, Party } from "../../../core/cards/types.ts";
import { checkInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { Preview } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { checkEffort, type EffortData } from "../cards/effort.ts";
import { oppositionCard, OWN } from "../cards/opposition.ts";
import { difficultySetBy, resistanceCard, type ResistanceData } from "../cards/resistance.ts";
import { sideCard } from "../cards/side.ts";
import { type Hero, requireHero } from "../data/actor.ts";
import { Skill } from "../data/items.ts";
import { house } from "../house.ts";
import {
  blindPreview,
  effortData,
  type EffortValues,
  scoreInputs,
  spendInputs,
  startingEffort,
} from "./effort-form.ts";

export function sidePreview(hero: Hero, data: EffortData): Preview {
  checkEffort(hero.uuid, data);
  return blindPreview(data, "PROPHECY.opposition.secret");
}

/** The card that everyone sees, then the opener's own roll, which only the GM does. */
export function oppositionDraft(data: EffortData, skill: string, targets: Party[]): Draft {
  const sequel = { slot: OWN, draft: { kind: sideCard, data, mode: "gm" as const } };
  return { kind: oppositionCard, data: { name: data.name, skill }, targets, mode: "public", sequel };
}

/** The skill if the actor has it, else a Caractéristique, which everyone has. */
function skillOr(hero: Hero, skill: string, otherwise: string): string {
  return skill in hero.characteristics || hero.itemsOf(Skill).some(({ ref }) => ref === skill) ? skill : otherwise;
}

export async function declareSide(actor: Actor, skill: string, skipDialog: boolean): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  const answer = await ask(
    {
      title: t("PROPHECY.roll.dialog", { actor: actor.name, name: "PROPHECY.situation.active" }),
      initial: startingEffort(skillOr(hero, skill, "will")),
      controls: (values) => [...scoreInputs(hero, values), ...spendInputs(hero)],
      preview: (values) => sidePreview(hero, effortData(hero, values)),
    },
    { skipDialog },
  );
  return answer ? { kind: sideCard, data: effortData(hero, answer.values), mode: "gm" } : null;
}

export async function declareResistance(actor: Actor, skipDialog: boolean): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  const { passiveBonus, passiveOpposition } = house.current();
  const dataOf = (values: EffortValues & { passive: boolean }): ResistanceData => ({
    ...effortData(hero, values),
    ...{ help: 0, trainedOnly: false, passive: values.passive, passiveBonus, passiveOpposition },
  });
  const answer = await ask(
    {
      title: t("PROPHECY.roll.dialog", { actor: actor.name, name: "PROPHECY.situation.passive" }),
      submit: "QUATUOR.dialog.confirm",
      initial: { ...startingEffort(skillOr(hero, "psychology", "empathy")), passive: true },
      controls: (values) => [...scoreInputs(hero, values), checkInput("passive", "PROPHECY.passive.use")],
      preview(values) {
        const data = dataOf(values);
        const preview = blindPreview(data, "PROPHECY.passive.note");
        const target = { label: t("PROPHECY.field.difficulty"), value: difficultySetBy({ data, faces: [] }) };
        return data.passive ? { ...preview, dice: "", target } : preview;
      },
    },
    { skipDialog },
  );
  return answer ? { kind: resistanceCard, data: dataOf(answer.values), mode: "unseen" } : null;
}
