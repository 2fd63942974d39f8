import {
  type ActorRef,
  aimOf,
  checkPower,
  type Client,
  type Control,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  idleEncounterNotices,
  numberInput,
  pipsInput,
  powerFacts,
  type Preview,
  type RollOptions,
  showForm,
  type World,
} from "../../../core/engine/index.ts";
import { LIMITS, type Phrase, phrase } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleCast, type CastValues, spellBasis } from "../cards/assemble/cast.ts";
import { initialEffort } from "../cards/assemble/effort.ts";
import { powers } from "../cards/effects.ts";
import { difficultyInput } from "../cards/inputs.ts";
import type { SphereSpell } from "../cards/items.ts";
import { keysLabel, timeText } from "../cards/labels.ts";
import { meansOf, paymentNotes, woundsText } from "../cards/payment.ts";
import { actionsLeftTo, isFighting } from "../cards/fight/turns.ts";
import { CAST, type CastData } from "../cards/types.ts";
import { KEYS, type Keys, paymentOf } from "../rules/magic.ts";
import { actionInput, dialogTitle, effortInputs, rarely } from "./test-form.ts";
import { oddsText, testPreview } from "./previews.ts";

function keysInput(spell: SphereSpell, dataWith: (keys: Keys) => CastData): Control {
  const options = KEYS.map((keys) => ({ value: keys, label: keysLabel(keys), note: oddsText(() => dataWith(keys)) }));
  return pipsInput("keys", "PROPHECY.field.keys", options, { hint: spell.keys || undefined });
}

function castPreview(world: World, actor: ProphecyActor, data: CastData, targets: ActorRef[]): Preview {
  for (const power of data.power) checkPower(actor, power, targets);
  const { notes = [], ...preview } = testPreview(world, actor, data);
  const facts = data.power.flatMap((power) => powerFacts(powers, power));
  return { ...preview, notes: [...paymentNotes(data.sphere, data.payment), ...facts, ...notes] };
}

/** A cost that is no number, or that cannot be paid at all, is for the preview to refuse. */
function woundWarnings(actor: ProphecyActor, { sphere }: SphereSpell, cost: number): Phrase[] {
  const payment = Number.isSafeInteger(cost) && cost > 0 ? paymentOf(cost, meansOf(actor, sphere)) : null;
  if (!payment?.wounds.length) return [];
  const key = payment.wounds.includes("death") ? "PROPHECY.cast.kills" : "PROPHECY.cast.wounds";
  return [phrase(key, { wounds: woundsText(payment) })];
}

/** A casting that does not fit in what is left of the round is for the table to count. */
function timeNotices(world: World, actor: ProphecyActor, { time }: SphereSpell): Phrase[] {
  if (!isFighting(world, actor.uuid)) return idleEncounterNotices(world, actor.uuid);
  const fits = time.unit === "actions" && time.value <= Math.max(actionsLeftTo(world, actor.uuid) ?? time.value, 1);
  return fits ? [] : [phrase("PROPHECY.cast.long", { time: timeText(time) })];
}

export async function declareCast(
  client: Client,
  actor: ProphecyActor,
  spell: SphereSpell,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const { hidden = false, difficulty = spell.difficulty } = options;
  const dataOf = (values: CastValues): CastData => assembleCast(world, actor, spell, values, hidden);
  const warningsAt = (cost: number): Phrase[] => woundWarnings(actor, spell, cost);
  const isWarningDue = warningsAt(Number(options.declare?.cost ?? spell.cost)).length > 0;

  const form: Form<CastValues> = {
    title: dialogTitle(actor, spell.name),
    submit: isWarningDue ? "PROPHECY.cast.anyway" : undefined,
    initial: {
      ...initialEffort("", options.modifier),
      action: isFighting(world, actor.uuid),
      keys: "usual",
      difficulty,
      cost: spell.cost,
    },
    asksMode: true,
    aimedBy: aimOf(spell),
    controls: (values) => [
      keysInput(spell, (keys) => dataOf({ ...values, keys })),
      !hidden && rarely(difficultyInput()),
      rarely(numberInput("cost", "PROPHECY.field.cost", { min: 0, max: LIMITS.score })),
      ...effortInputs(world, actor, values, hidden),
      effectTicks(actor, spellBasis(actor, spell).subject),
      isFighting(world, actor.uuid) && rarely(actionInput("PROPHECY.cast.action")),
    ],
    preview: (values, targets) => castPreview(world, actor, dataOf(values), targets),
    notices: ({ cost }) => [...warningsAt(cost), ...timeNotices(world, actor, spell)],
  };
  // Nobody is wounded without having seen the warning.
  const result = await showForm(client, form, isWarningDue ? { ...options, skipDialog: false } : options);
  if (!result) return null;
  const { values, targets, mode } = result;
  return draftOf(CAST, dataOf(values), { targets, mode, notices: timeNotices(world, actor, spell) });
}
