import {
  type ActorRef,
  aimOf,
  type Client,
  declareUse,
  type Draft,
  draftOf,
  findMissingSkill,
  idleEncounterNotices,
  powerFacts,
  type Preview,
  type RollOptions,
  showForm,
  t,
  untrainedNotice,
} from "../../../core/engine/index.ts";
import { type Phrase, Refusal } from "../../../core/rules/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { assemblePower, type PowerValues } from "../cards/assemble/power.ts";
import { powers } from "../cards/effects.ts";
import { overlapInput } from "../cards/inputs.ts";
import type { Heritage } from "../cards/items.ts";
import { rankNotices } from "../cards/power-cost.ts";
import { roundStateOf } from "../cards/fight/round-state.ts";
import { type ActorThreshold, forPower, namedThreshold, untrainedThreshold } from "../cards/thresholds.ts";
import { POWER_TEST, type PowerData } from "../cards/types.ts";
import { powerForecasts } from "../cards/power-forecast.ts";
import {
  draftOptionsOf,
  initialValues,
  type RollContext,
  rollControls,
  type RollFormValues,
  rollPreview,
  ticksFor,
} from "./test-form.ts";

/** A skill that its user lacks is rolled untrained. */
async function testOf(
  client: Client,
  actor: NadirActor,
  { test }: Heritage,
): Promise<{ threshold: ActorThreshold; notices: Phrase[] }> {
  const threshold = namedThreshold(actor, test);
  if (threshold) return { threshold, notices: [] };
  const missing = await findMissingSkill(client, actor, test);
  if (!missing) throw new Refusal("QUATUOR.refuse.nothingToRoll", { name: actor.name, ref: test });
  return { threshold: untrainedThreshold(client.world, actor, missing), notices: [untrainedNotice(missing.name)] };
}

function withPowerFacts(context: RollContext, preview: Preview, data: PowerData, targets: ActorRef[]): Preview {
  const { client, actor, options } = context;
  const state = roundStateOf(client.world, actor.uuid);
  const notes = [...(preview.notes ?? []), ...data.power.flatMap((power) => powerFacts(powers, power))];
  if (data.cost > 0) notes.push(t("NADIR.turn.cost", { count: data.cost }));
  if (data.cost > 0 && !state?.isCurrent) notes.push(t("NADIR.dialog.powerOutOfTurn"));
  const known = targets.filter(({ uuid }) => !options.hidden && uuid !== actor.uuid && client.viewer.seesScores(uuid));
  return { ...preview, notes, forecasts: powerForecasts(client.world, data, known) };
}

export async function declarePower(
  client: Client,
  actor: NadirActor,
  heritage: Heritage,
  options: RollOptions,
): Promise<Draft | null> {
  if (!heritage.isAvailable) throw new Refusal("NADIR.warn.repeated", { name: heritage.name });
  const { world } = client;
  const notices = [...rankNotices(world, actor.uuid, heritage), ...idleEncounterNotices(world, actor.uuid)];
  if (!heritage.test) {
    const draft = await declareUse(client, actor, heritage, options);
    return draft && { ...draft, notices };
  }
  const test = await testOf(client, actor, heritage);
  const threshold = forPower(test.threshold, heritage);
  const context: RollContext = { client, actor, dice: threshold.dice, options };
  const assemble = (values: PowerValues, targets: ActorRef[]): PowerData =>
    assemblePower(world, actor, heritage, threshold, values, targets);
  const result = await showForm<PowerValues & RollFormValues>(
    client,
    {
      title: heritage.name,
      initial: { ...initialValues(options), overlap: false },
      controls: () => [
        ...rollControls(context, { mayCap: false, ticks: ticksFor(actor, threshold.subject) }),
        world.fightOf(actor.uuid) && overlapInput,
      ],
      preview(values, targets) {
        const preview = rollPreview(context, values, (declared) => assemble(declared, targets));
        return withPowerFacts(context, preview, assemble(values, targets), targets);
      },
      notices: () => [...test.notices, ...notices],
      asksMode: true,
      aimedBy: aimOf(heritage),
    },
    options,
  );
  return result && draftOf(POWER_TEST, assemble(result.values, result.targets), draftOptionsOf(result));
}
