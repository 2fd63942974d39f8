import {
  type ActorRef,
  ammunitionNotes,
  type Client,
  type Control,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  idleEncounterNotices,
  itemOf,
  pipsInput,
  type Preview,
  type RollOptions,
  showForm,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import {
  assembleAttack,
  type AttackChoices,
  attackEffort,
  type AttackValues,
  damageSubject,
  weaponOf,
  weaponSkill,
} from "../cards/assemble/combat.ts";
import { initialEffort } from "../cards/assemble/effort.ts";
import { difficultyInput } from "../cards/inputs.ts";
import { zoneLabel } from "../cards/labels.ts";
import { linkNotices } from "../cards/skills.ts";
import { isFighting } from "../cards/fight/turns.ts";
import { ATTACK, type AttackData } from "../cards/types.ts";
import { armourShareIn, type Zone, ZONES } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import { skillExamples } from "./examples.ts";
import { attackForecasts } from "../cards/fight/forecast.ts";
import { actionInput, dialogTitle, effortInputs, effortTicks, rarely, weaponInput } from "./test-form.ts";
import { oddsText, testPreview } from "./previews.ts";
import { handsNotices, metresToFarthest, rangeNotices } from "../cards/fight/reach.ts";

/** The effects to tick for the attack, then those that touch only its damage. */
function attackTicks(actor: ProphecyActor, choices: AttackChoices): Control | undefined {
  const onAttack = effortTicks(actor, attackEffort(actor, choices));
  const onDamage = effectTicks(actor, damageSubject(choices.weapon));
  const own = onAttack?.options ?? [];
  const others = (onDamage?.options ?? [])
    .filter(({ value }) => !own.some((option) => option.value === value))
    .map(({ value, label }) => ({ value, label: t("PROPHECY.attack.onDamage", { effect: label }) }));
  const control = onAttack ?? onDamage;
  return control && { ...control, options: [...own, ...others] };
}

function zoneHint(world: World, zone: Zone): string | undefined {
  if (zone === "plain") return undefined;
  const house = world.house(HOUSE);
  const words = { share: armourShareIn(zone, house), vitalLevels: house.vitalLevels };
  return t(zone === "vital" ? "PROPHECY.attack.vital" : "PROPHECY.attack.share", words);
}

/** Each zone, with its cost and the odds of reaching it while the attack can be made. */
function zoneInput(world: World, aimedAt: Zone, assemble: () => AttackData): Control {
  const zones = ZONES.map((zone, levels) => {
    const cost = levels > 0 ? t("PROPHECY.attack.cost", { levels }) : "";
    return {
      value: zone,
      label: zoneLabel(zone),
      note: [cost, oddsText(assemble, levels)].filter(Boolean).join(" · "),
    };
  });
  return pipsInput("zone", "PROPHECY.attack.aim", zones, { hint: zoneHint(world, aimedAt) });
}

/** The zones already give the odds of each NR, so forecasts take the ladder's place. */
function attackPreview(
  { world, viewer }: Client,
  actor: ProphecyActor,
  data: AttackData,
  targets: ActorRef[],
): Preview {
  const tested = testPreview(world, actor, data);
  const left = ammunitionNotes(actor, itemOf(actor, data.weapon));
  const preview = { ...tested, notes: [...(tested.notes ?? []), ...left] };
  const forecasts = attackForecasts(world, viewer, actor, data, targets);
  return forecasts.length > 0 ? { ...preview, ladder: [], forecasts } : preview;
}

/** `offered` is the weapon that the dialog starts on. It is blank when a riposte finds none in use. */
function attackNotices(world: World, actor: ProphecyActor, chosen: string, offered: string, metres?: number): Phrase[] {
  const notices = [...linkNotices(actor, weaponSkill(actor, chosen)), ...idleEncounterNotices(world, actor.uuid)];
  if (!chosen && !offered) notices.push(phrase("PROPHECY.attack.noWeapon"));
  const weapon = weaponOf(actor, chosen);
  return weapon ? [...notices, ...handsNotices(actor, weapon), ...rangeNotices(weapon, metres)] : notices;
}

/** `riposteTarget` makes it a riposte, which has its target already and costs no action. */
export async function declareAttack(
  client: Client,
  actor: ProphecyActor,
  weaponId: string,
  options: RollOptions,
  riposteTarget?: ActorRef,
): Promise<Draft | null> {
  const { world } = client;
  const { hidden = false, difficulty = world.house(HOUSE).attackDifficulty } = options;
  const riposte = riposteTarget !== undefined;
  const mayUseAction = (): boolean => !riposte && isFighting(world, actor.uuid);
  const links = actor.weapons.map(({ skill }) => skill);
  const examples = await skillExamples(client, actor, links);
  const choicesOf = (values: AttackValues): AttackChoices => ({ ...values, hidden, riposte, examples });
  const aimedAt = (targets: ActorRef[]): ActorRef[] => (riposteTarget ? [riposteTarget] : targets);
  const metresTo = (targets: ActorRef[]): number | undefined => metresToFarthest(world, actor.uuid, aimedAt(targets));
  const dataOf = (values: AttackValues, targets: ActorRef[]): AttackData =>
    assembleAttack(world, actor, { ...choicesOf(values), metres: metresTo(targets) });

  const form: Form<AttackValues> = {
    title: dialogTitle(actor, riposte ? "PROPHECY.attack.riposte" : "PROPHECY.attack.title"),
    initial: {
      ...initialEffort("", options.modifier),
      weapon: weaponId,
      zone: "plain",
      difficulty,
      action: mayUseAction(),
    },
    asksMode: !riposte,
    aimedBy: riposte ? undefined : actor,
    controls: (values, targets) => [
      weaponInput(actor),
      !hidden && rarely(difficultyInput()),
      ...effortInputs(world, actor, values, hidden),
      attackTicks(actor, choicesOf(values)),
      mayUseAction() && rarely(actionInput()),
      zoneInput(world, values.zone, () => dataOf(values, targets)),
    ],
    preview: (values, targets) => attackPreview(client, actor, dataOf(values, targets), aimedAt(targets)),
    notices: ({ weapon }, targets) => attackNotices(world, actor, weapon, weaponId, metresTo(targets)),
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const targets = aimedAt(result.targets);
  return draftOf(ATTACK, dataOf(result.values, targets), { targets, mode: result.mode, notices: result.notices });
}
