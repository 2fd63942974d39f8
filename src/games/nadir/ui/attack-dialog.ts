import { seesScores } from "../../../core/cards/queries.ts";
import type { Draft, Party } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { checkInput, numberInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { Preview } from "../../../core/forms/form.ts";
import { percent, t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { attackCard } from "../cards/attack.ts";
import { against, type AttackData } from "../cards/strikes.ts";
import { oddsOf } from "../cards/throw.ts";
import { Person } from "../data/actor.ts";
import type { Weapon } from "../data/equipment.ts";
import { weaponThreshold } from "../data/thresholds.ts";
import { house } from "../house.ts";
import { placeOf, requireAttack, whyCannotReact } from "../standing.ts";
import { ThrowForm, type ThrowValues } from "./throw-form.ts";

interface AttackValues extends ThrowValues {
  damage: number;
  surprise: boolean;
  overlap: boolean;
}

function passiveTargets(targets: readonly Party[], surprise: boolean): AttackData["passive"] {
  return targets.flatMap(({ uuid }) => {
    const target = modelAt(uuid, Person);
    const isPassive = target && (surprise || !target.reacts || whyCannotReact(target));
    return isPassive ? [{ uuid, base: target.passive.value }] : [];
  });
}

function attackPreview(form: ThrowForm, data: AttackData, targets: readonly Party[], hidden = false): Preview {
  const baseOf = (uuid: string): number | undefined => data.passive.find((target) => target.uuid === uuid)?.base;
  const [only] = targets.length === 1 ? data.passive : [];
  const isMixed = targets.length > 1 && data.passive.length > 0;
  const preview = form.preview(against(data, only?.base), isMixed || (only !== undefined && !seesScores(only.uuid)));
  const stances = targets.map(({ uuid, name }) => {
    const base = baseOf(uuid);
    const stance = t(base === undefined ? "NADIR.dialog.reacts" : "NADIR.dialog.passive", { name });
    const showsOdds = isMixed && !hidden && (base === undefined || seesScores(uuid));
    return showsOdds ? `${stance} (${percent(oddsOf(against(data, base)))})` : stance;
  });
  return { ...preview, notes: [...stances, ...(preview.notes ?? [])] };
}

export async function askAttack(person: Person, weapon: Weapon, options: RollOptions): Promise<Draft | null> {
  const { uuid } = person;
  if (!weapon.equipped && placeOf(uuid)) throw new Refusal("NADIR.refuse.notInHand", { name: weapon.name });
  const form = new ThrowForm(person, weaponThreshold(person, weapon), options);
  const dataOf = (values: AttackValues, targets: readonly Party[]): AttackData => ({
    ...form.throwOf(values),
    damage: values.damage,
    cost: values.overlap ? 0 : (placeOf(uuid)?.costOf("attack") ?? 0),
    defence: house.current().defence,
    passive: passiveTargets(targets, values.surprise),
  });
  const answer = await ask<AttackValues>(
    {
      title: weapon.name,
      initial: { ...form.initial, damage: weapon.damage, surprise: false, overlap: false },
      controls: () => [
        ...form.controls(),
        numberInput("damage", "NADIR.field.damage", { min: 0 }),
        checkInput("surprise", "NADIR.field.surprise"),
        placeOf(uuid) && checkInput("overlap", "NADIR.field.overlap"),
      ],
      preview(values, targets) {
        const data = dataOf(values, targets);
        requireAttack(uuid, data.cost);
        if (values.surprise && targets.length === 0) throw new Refusal("NADIR.refuse.surpriseTarget");
        const preview = attackPreview(form, data, targets, options.hidden);
        if (placeOf(uuid)?.isCurrent === false) preview.notes?.push(t("NADIR.dialog.outOfTurn"));
        return preview;
      },
      asksMode: true,
      aimedBy: person.parent,
    },
    options,
  );
  if (!answer) return null;
  const { values, targets, mode } = answer;
  return { kind: attackCard, data: dataOf(values, targets), targets, mode, veil: values.secret ? "difficulty" : "" };
}
