import {
  type Client,
  type Draft,
  draftOf,
  type MissingSkill,
  type RollOptions,
  showForm,
  untrainedNotice,
} from "../../../core/engine/index.ts";
import type { Phrase } from "../../../core/rules/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { assembleEndurance, assembleTest, type RollValues } from "../cards/assemble-test.ts";
import { type ScoreThreshold, untrainedThreshold } from "../cards/thresholds.ts";
import { TEST, type TestData } from "../cards/types.ts";
import { draftOptionsOf, initialValues, type RollContext, rollControls, rollPreview } from "./roll-form.ts";

interface TestFormExtras extends Pick<RollContext, "oddsOf" | "notes"> {
  notices?: Phrase[];
}

export async function showTestForm(
  client: Client,
  actor: NadirActor,
  options: RollOptions,
  assemble: (values: RollValues) => TestData,
  { notices = [], oddsOf, notes }: TestFormExtras = {},
): Promise<Draft | null> {
  const initial = initialValues(options);
  const { title, dice, reaction, wound } = assemble(initial);
  const context = { client, actor, dice, options, oddsOf, notes };
  // A parry, a dodge or an Endurance test goes to whoever sees the blow.
  const standsAlone = !reaction && !wound;
  const result = await showForm(
    client,
    {
      title,
      initial,
      controls: () => rollControls(context, { mayCap: standsAlone }),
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
  threshold: ScoreThreshold,
  options: RollOptions,
): Promise<Draft | null> {
  return showTestForm(client, actor, options, (values) => assembleTest(client.world, actor, threshold, values));
}

export function declareUntrainedTest(
  client: Client,
  actor: NadirActor,
  skill: MissingSkill,
  options: RollOptions,
): Promise<Draft | null> {
  const threshold = untrainedThreshold(client.world, actor, skill);
  const assemble = (values: RollValues): TestData => assembleTest(client.world, actor, threshold, values);
  return showTestForm(client, actor, options, assemble, { notices: [untrainedNotice(skill.name)] });
}

export function declareEndurance(client: Client, actor: NadirActor, skipDialog: boolean): Promise<Draft | null> {
  return showTestForm(client, actor, { skipDialog }, (values) => assembleEndurance(client.world, actor, values));
}
