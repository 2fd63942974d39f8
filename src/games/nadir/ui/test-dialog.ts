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
import { assembleDefence, assembleEndurance, assembleTest, type RollValues } from "../cards/assemble-test.ts";
import { requireParryingWeapon, type ScoreThreshold, untrainedThreshold, weaponNotices } from "../cards/thresholds.ts";
import { type Defence, TEST, type TestData } from "../cards/types.ts";
import { draftOptionsOf, initialValues, rollControls, rollPreview } from "./roll-form.ts";

async function showTestForm(
  client: Client,
  actor: NadirActor,
  options: RollOptions,
  assemble: (values: RollValues) => TestData,
  notices: Phrase[] = [],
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
  return showTestForm(client, actor, options, assemble, [untrainedNotice(skill.name)]);
}

export function declareDefence(
  client: Client,
  actor: NadirActor,
  defence: Defence,
  skipDialog: boolean,
): Promise<Draft | null> {
  const assemble = (values: RollValues): TestData => assembleDefence(client.world, actor, defence, values);
  const notices =
    defence.reaction === "parry" ? weaponNotices(actor, requireParryingWeapon(actor, defence.weaponId)) : [];
  return showTestForm(client, actor, { skipDialog }, assemble, notices);
}

export function declareEndurance(client: Client, actor: NadirActor, skipDialog: boolean): Promise<Draft | null> {
  return showTestForm(client, actor, { skipDialog }, (values) => assembleEndurance(client.world, actor, values));
}
