import {
  type Client,
  type Draft,
  draftOf,
  type MissingSkill,
  type RollOptions,
  type RollSubject,
  showForm,
  untrainedNotice,
} from "../../../core/engine/index.ts";
import type { Phrase } from "../../../core/rules/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { assembleEndurance, assembleStrainTest, assembleTest, type RollValues } from "../cards/assemble/test.ts";
import { type ActorThreshold, scoreThreshold, untrainedThreshold } from "../cards/thresholds.ts";
import { TEST, type TestData } from "../cards/types.ts";
import type { Strain } from "../rules/strain.ts";
import { draftOptionsOf, initialValues, type RollContext, rollControls, rollPreview, ticksFor } from "./test-form.ts";

interface TestFormExtras extends Pick<RollContext, "oddsOf" | "notes"> {
  subject: RollSubject;
  notices?: Phrase[];
}

export async function showTestForm(
  client: Client,
  actor: NadirActor,
  options: RollOptions,
  assemble: (values: RollValues) => TestData,
  { subject, notices = [], oddsOf, notes }: TestFormExtras,
): Promise<Draft | null> {
  const initial = initialValues(options);
  const { title, dice, reaction, wound, strain } = assemble(initial);
  const context = { client, actor, dice, options, oddsOf, notes };
  // A parry, a dodge or an Endurance test goes to whoever sees the blow.
  const standsAlone = !reaction && !wound && !strain;
  const result = await showForm(
    client,
    {
      title,
      initial,
      controls: () => rollControls(context, { mayCap: standsAlone, ticks: ticksFor(actor, subject) }),
      preview: (values) => rollPreview(context, values, assemble),
      notices: () => notices,
      asksMode: standsAlone,
    },
    options,
  );
  return result && draftOf(TEST, assemble(result.values), draftOptionsOf(result));
}

export function declareTest(
  client: Client,
  actor: NadirActor,
  threshold: ActorThreshold,
  options: RollOptions,
): Promise<Draft | null> {
  return showTestForm(client, actor, options, (values) => assembleTest(client.world, actor, threshold, values), {
    subject: threshold.subject,
  });
}

export function declareUntrainedTest(
  client: Client,
  actor: NadirActor,
  skill: MissingSkill,
  options: RollOptions,
): Promise<Draft | null> {
  const threshold = untrainedThreshold(client.world, actor, skill);
  const assemble = (values: RollValues): TestData => assembleTest(client.world, actor, threshold, values);
  return showTestForm(client, actor, options, assemble, {
    subject: threshold.subject,
    notices: [untrainedNotice(skill.name)],
  });
}

/** Compensates that strain or, with none, a wound level. */
export function declareEndurance(
  client: Client,
  actor: NadirActor,
  skipDialog: boolean,
  strain?: Strain,
): Promise<Draft | null> {
  const { world } = client;
  const assemble = (values: RollValues): TestData =>
    strain ? assembleStrainTest(world, actor, strain, values) : assembleEndurance(world, actor, values);
  return showTestForm(client, actor, { skipDialog }, assemble, { subject: scoreThreshold(actor, "endurance").subject });
}
