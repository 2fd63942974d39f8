import { seesScores } from "../../../core/cards/queries.ts";
import type { Draft, Party } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { Preview } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { attackCard } from "../cards/attack.ts";
import type { AttackData } from "../cards/contest.ts";
import { damageCard, type DamageData } from "../cards/damage.ts";
import { defenceCard } from "../cards/defence.ts";
import { modifierInput, type TestData, testOf } from "../cards/test.ts";
import { Being } from "../data/actor.ts";
import type { Weapon } from "../data/gear.ts";
import { Skill, skillOf } from "../data/skill.ts";
import { house } from "../house.ts";
import { damageCharacteristic, hitOdds } from "../rules/combat.ts";
import { difficultyInput, TestForm, type TestValues } from "./test-dialog.ts";

/** It starts from the best of the skills marked as defences. */
function defenceForm(being: Being, difficulty: number | null, options: RollOptions): TestForm {
  const [skill] = being
    .itemsOf(Skill)
    .filter(({ defends }) => defends)
    .sort((a, b) => b.rank - a.rank);
  return new TestForm(being, { skill, picksSkill: true, fallback: "agilite", difficulty }, options);
}

/** The odds against a lone target's likely defence, when its scores are not the GM's secret. */
function duelOdds(attack: TestData, targets: Party[]): Pick<Preview, "odds" | "ladder"> {
  const foe = targets.length === 1 ? modelAt(targets[0]?.uuid ?? "", Being) : undefined;
  if (!foe || foe.isDown || attack.difficulty !== null || !seesScores(foe.uuid)) return {};
  const form = defenceForm(foe, null, {});
  const defence = testOf(form.data(form.initial));
  const against = (aspect: boolean): number => hitOdds(testOf(attack, aspect), defence, house.current());
  return { odds: against(false), ladder: [{ label: t("CHIAROSCURO.aspect.withPoint"), odds: against(true) }] };
}

export async function askAttack(being: Being, weapon: Weapon, options: RollOptions): Promise<Draft | null> {
  const { name: title, dice, ranged } = weapon;
  const test = new TestForm(
    being,
    { title, skill: skillOf(weapon), fallback: ranged ? "acuite" : "agilite", difficulty: null },
    options,
  );
  const goal = difficultyInput({ hint: "CHIAROSCURO.attack.hint" });
  const preview = (values: TestValues, targets: Party[]): Preview => {
    const declared = test.data(values);
    return { ...test.preview(declared), ...duelOdds(declared, targets) };
  };
  const answer = await ask({ ...test.form(goal), preview, aimedBy: being.parent }, options);
  if (!answer) return null;
  const { attackerWinsTies } = house.current();
  const data: AttackData = { ...test.data(answer.values), weapon: { dice, ranged }, attackerWinsTies };
  return { kind: attackCard, data, targets: answer.targets, mode: answer.mode };
}

export async function askDefence(being: Being, goal: number, options: RollOptions): Promise<Draft | null> {
  const test = defenceForm(being, goal, options);
  const preview = (values: TestValues): Preview => test.preview(test.data(values), "CHIAROSCURO.attack.toReach");
  const answer = await ask(
    { ...test.form(), title: "TYPES.ChatMessage.chiaroscuroDefence", preview, asksMode: false },
    options,
  );
  return answer && { kind: defenceCard, data: test.data(answer.values) };
}

/** When the attack already tells who is hit, there is nothing to ask. */
export async function askDamage(
  being: Being,
  { name, dice, ranged }: Pick<DamageData, "name" | "dice" | "ranged">,
  victims: Party[],
  skipDialog: boolean,
): Promise<Draft | null> {
  const characteristic = damageCharacteristic(ranged);
  const parts = being.partsFor(characteristic);
  const { aspectReturn } = house.current();
  const data: DamageData = {
    name,
    dice,
    ranged,
    parts,
    aspectReturn,
    score: being.scoreOf(characteristic),
    modifier: 0,
  };
  if (victims.length > 0) return { kind: damageCard, data, targets: victims };
  const answer = await ask(
    {
      title: "QUATUOR.damage.title",
      initial: { modifier: 0 },
      controls: () => [modifierInput()],
      preview: ({ modifier }) => ({
        dice: `${dice}d6`,
        parts: [...parts, { label: "CHIAROSCURO.modifier", value: modifier }],
      }),
      aimedBy: being.parent,
    },
    { skipDialog },
  );
  return answer && { kind: damageCard, data: { ...data, ...answer.values }, targets: answer.targets };
}
