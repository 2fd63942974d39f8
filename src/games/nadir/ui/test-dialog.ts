import { type Client, type Draft, draftOf, type RollOptions, showForm } from "../../../core/engine/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { assembleDefence, assembleEndurance, assembleTest, type RollValues } from "../cards/assemble-test.ts";
import type { ScoreThreshold } from "../cards/thresholds.ts";
import { type Defence, TEST, type TestData } from "../cards/types.ts";
import { draftOptionsOf, initialValues, rollControls, rollPreview } from "./roll-form.ts";

async function showTestForm(
  client: Client,
  actor: NadirActor,
  options: RollOptions,
  assemble: (values: RollValues) => TestData,
): Promise<Draft | null> {
  const initial = initialValues(options);
  const { title, dice, reaction, wound } = assemble(initial);
  const context = { client, actor, dice, options };
  // A parry, a dodge or an Endurance test goes to whoever sees the blow.
  const standsAlone = !reaction && !wound;
  const result = await showForm(
    client,
    {
      title,
      initial,
      controls: () => rollControls(context, { mayCap: standsAlone }),
      preview: (values) => rollPreview(context, values, assemble),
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

export function declareDefence(
  client: Client,
  actor: NadirActor,
  defence: Defence,
  skipDialog: boolean,
): Promise<Draft | null> {
  return showTestForm(client, actor, { skipDialog }, (values) => assembleDefence(client.world, actor, defence, values));
}

export function declareEndurance(client: Client, actor: NadirActor, skipDialog: boolean): Promise<Draft | null> {
  return showTestForm(client, actor, { skipDialog }, (values) => assembleEndurance(client.world, actor, values));
}
