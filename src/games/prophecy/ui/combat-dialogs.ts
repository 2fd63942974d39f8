import type { Draft, Party } from "../../../core/cards/types.ts";
import { fightOf } from "../../../core/combat/fight.ts";
import { type Control, pipsInput, selectInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { percent, t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { clamp } from "../../../core/rules/sum.ts";
import { attackCard, type AttackData } from "../cards/attack.ts";
import { zoneLabel } from "../cards/damage.ts";
import { dodgeCard, type DodgeData } from "../cards/dodge.ts";
import { modifierInput } from "../cards/effort.ts";
import { initiativeCard, type InitiativeData, initiativeParts } from "../cards/initiative.ts";
import { testOf } from "../cards/trial.ts";
import { type Hero, requireHero } from "../data/actor.ts";
import { Weapon } from "../data/items.ts";
import { house } from "../house.ts";
import { DODGE_DIFFICULTY, RIPOSTE_LEAD, type Zone, ZONES } from "../rules/combat.ts";
import { oddsOfLevels } from "../rules/odds.ts";
import {
  actionInput,
  difficultyInput,
  effortData,
  type EffortValues,
  scoreInputs,
  spendInputs,
  startingEffort,
  trialPreview,
} from "./effort-form.ts";

interface AttackValues extends EffortValues {
  weapon: string;
  zone: Zone;
  difficulty: number;
}

/** What someone with no weapon strikes with. */
const UNARMED = { name: "PROPHECY.attack.unarmed", skill: "brawling", damage: { strength: 1, bonus: 0, dice: 0 } };

function weaponInHand(hero: Hero): string {
  return hero.itemsOf(Weapon).find(({ equipped }) => equipped)?.id ?? "";
}

function weaponAt(hero: Hero, id: string): Weapon | undefined {
  return hero.itemsOf(Weapon).find((weapon) => weapon.id === id);
}

function weaponInput(hero: Hero): Control {
  const weapons = hero.itemsOf(Weapon).map(({ id, name }) => ({ value: id, label: name }));
  return selectInput("weapon", "TYPES.Item.prophecyWeapon", [...weapons, { value: "", label: UNARMED.name }]);
}

/** Each zone with the odds of reaching it, once the rest of the declaration can be read. */
function zoneInput(data: AttackData): Control {
  const noteOf = (levels: number): string | undefined => {
    try {
      return data.unknown ? undefined : percent(oddsOfLevels(testOf(data), levels, data));
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };
  const zones = ZONES.map((value, levels) => ({
    value,
    label: zoneLabel(value),
    note: [levels > 0 && t("PROPHECY.attack.cost", { levels }), noteOf(levels)].filter(Boolean).join(" · "),
  }));
  const { armourShare, vitalLevels } = house.current();
  const share = armourShare[ZONES.indexOf(data.zone)] ?? 0;
  const effect = t(data.zone === "vital" ? "PROPHECY.attack.vital" : "PROPHECY.attack.share", { share, vitalLevels });
  return { ...pipsInput("zone", "PROPHECY.attack.aim", zones), hint: data.zone === "plain" ? undefined : effect };
}

/** `attacker` makes it a riposte, which has its target and costs no action. */
export async function declareAttack(
  hero: Hero,
  weapon: string,
  options: RollOptions,
  attacker?: Party,
): Promise<Draft | null> {
  const { hidden = false, difficulty = house.current().attackDifficulty } = options;
  const riposte = attacker !== undefined;
  const dataOf = (values: AttackValues): AttackData => {
    const { name, skill, damage } = weaponAt(hero, values.weapon) ?? UNARMED;
    return {
      ...effortData(hero, { ...values, skill }, name),
      ...{ difficulty: values.difficulty, unknown: hidden, zone: values.zone, damage, riposte },
      strength: Math.max(hero.characteristics.strength, 0),
    };
  };
  const action = !riposte && fightOf(hero.uuid) !== undefined;
  const answer = await ask<AttackValues>(
    {
      title: t("PROPHECY.roll.dialog", {
        actor: hero.parent.name,
        name: riposte ? "PROPHECY.attack.riposte" : "PROPHECY.attack.title",
      }),
      initial: { ...startingEffort("", options), weapon, zone: "plain", difficulty, action },
      asksMode: !riposte,
      aimedBy: riposte ? undefined : hero.parent,
      controls: (values) => [
        weaponInput(hero),
        !hidden && difficultyInput(false),
        ...spendInputs(hero, hidden, values.mastery),
        !riposte && actionInput(hero),
        zoneInput(dataOf(values)),
      ],
      preview: (values) => trialPreview(hero, dataOf(values)),
    },
    options,
  );
  if (!answer) return null;
  return {
    kind: attackCard,
    data: dataOf(answer.values),
    targets: attacker ? [attacker] : answer.targets,
    mode: answer.mode,
  };
}

export function declareRiposte(actor: Actor, attacker: Party, skipDialog: boolean): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  return declareAttack(hero, weaponInHand(hero), { skipDialog }, attacker);
}

export async function declareDodge(actor: Actor, attackLevels: number, skipDialog: boolean): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  const dataOf = (values: EffortValues): DodgeData => ({
    ...effortData(hero, values),
    ...{ difficulty: DODGE_DIFFICULTY, unknown: false, attackLevels },
  });
  const answer = await ask(
    {
      title: t("PROPHECY.roll.dialog", { actor: actor.name, name: "PROPHECY.dodge.offer" }),
      initial: { ...startingEffort("dodge"), action: house.current().dodgeUsesAction },
      controls: (values) => [...scoreInputs(hero, values), ...spendInputs(hero)],
      preview(values) {
        const data = dataOf(values);
        const { notes = [], ...preview } = trialPreview(hero, data);
        const levels = attackLevels + RIPOSTE_LEAD;
        const odds = percent(oddsOfLevels(testOf(data), levels, data));
        return { ...preview, notes: [t("PROPHECY.dodge.odds", { levels, odds }), ...notes] };
      },
    },
    { skipDialog },
  );
  return answer ? { kind: dodgeCard, data: dataOf(answer.values) } : null;
}

export async function declareInitiative(actor: Actor, skipDialog: boolean): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  const dataOf = (values: { weapon: string; modifier: number }): InitiativeData => {
    const weapon = weaponAt(hero, values.weapon);
    return {
      actions: clamp(hero.actions.value, 1, LIMITS.dice),
      wounds: hero.malus.value,
      weapon: weapon ? [{ label: weapon.name, value: weapon.initiative }] : [],
      modifier: values.modifier,
    };
  };
  const answer = await ask(
    {
      title: t("PROPHECY.roll.dialog", { actor: actor.name, name: "PROPHECY.initiative.title" }),
      initial: { weapon: weaponInHand(hero), modifier: 0 },
      controls: () => [weaponInput(hero), modifierInput()],
      preview: (values) => ({ dice: `${dataOf(values).actions} × 1d10`, parts: initiativeParts(dataOf(values)) }),
    },
    { skipDialog },
  );
  return answer ? { kind: initiativeCard, data: dataOf(answer.values), mode: "public" } : null;
}
