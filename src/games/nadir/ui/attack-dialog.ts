import {
  type ActorRef,
  ammunitionNotes,
  checkInput,
  type Client,
  type Draft,
  draftOf,
  idleEncounterNotices,
  percent,
  type Preview,
  type RollOptions,
  showForm,
  t,
} from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { assembleAttack, type AttackValues, damageSubject } from "../cards/assemble/attack.ts";
import { damageTexts } from "../cards/fight/attack-view.ts";
import { againstBase, declaredBase } from "../cards/fight/blows.ts";
import { attackForecasts } from "../cards/fight/forecast.ts";
import { damageInput, overlapInput } from "../cards/inputs.ts";
import type { Weapon } from "../cards/items.ts";
import { oddsOf } from "../cards/roll-data.ts";
import { roundStateOf, whyNoWeapon } from "../cards/fight/round-state.ts";
import { weaponNotices, weaponThreshold } from "../cards/thresholds.ts";
import { ATTACK, type AttackData } from "../cards/types.ts";
import {
  draftOptionsOf,
  initialValues,
  previewWithoutOdds,
  type RollContext,
  rollControls,
  type RollFormValues,
  rollPreview,
  ticksFor,
} from "./test-form.ts";

/** Past this many targets, those who answer alike are counted rather than named. */
const MOST_NAMED_TARGETS = 3;

function hasSeveralThresholds(data: AttackData, targets: readonly ActorRef[]): boolean {
  return targets.length > 1 && data.passive.length > 0;
}

/** Whether each target reacts and, where their thresholds differ, the odds of the roll against those with no forecast. */
function targetNotes({ client, options }: RollContext, data: AttackData, targets: readonly ActorRef[]): string[] {
  const listsOdds = hasSeveralThresholds(data, targets) && !options.hidden;
  const reacts = ({ uuid }: ActorRef): boolean => declaredBase(data, uuid) === undefined;
  const groups =
    targets.length > MOST_NAMED_TARGETS
      ? [targets.filter(reacts), targets.filter((target) => !reacts(target))]
      : targets.map((target) => [target]);
  return groups.flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const words = { name: first.name, count: group.length };
    if (!reacts(first)) return t("NADIR.dialog.passive", words);
    const note = t("NADIR.dialog.reacts", words);
    const needsOdds = listsOdds && group.some(({ uuid }) => !client.viewer.seesScores(uuid));
    return needsOdds ? `${note} (${percent(oddsOf(data))})` : note;
  });
}

function attackPreview(context: RollContext, weapon: Weapon, values: AttackValues, targets: ActorRef[]): Preview {
  const { client, actor } = context;
  const assemble = (declared: AttackValues): AttackData =>
    assembleAttack(client.world, actor, weapon, declared, targets);
  const data = assemble(values);
  const [passive] = data.passive;
  const isBaseSecret = passive !== undefined && !client.viewer.seesScores(passive.uuid);
  const preview =
    hasSeveralThresholds(data, targets) || isBaseSecret
      ? previewWithoutOdds(context, data)
      : rollPreview(context, values, (declared) => againstBase(assemble(declared), passive?.base));
  const notes = [...targetNotes(context, data, targets), ...(preview.notes ?? []), ...damageTexts(data)];
  notes.push(...ammunitionNotes(actor, weapon));
  const state = roundStateOf(client.world, actor.uuid);
  if (state && !state.isCurrent) notes.push(t("NADIR.dialog.outOfTurn"));
  const known = context.options.hidden ? [] : targets.filter(({ uuid }) => client.viewer.seesScores(uuid));
  return { ...preview, notes, forecasts: attackForecasts(client.world, data, known) };
}

export async function declareAttack(
  client: Client,
  actor: NadirActor,
  weapon: Weapon,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  refuseIf(whyNoWeapon(world, actor, weapon));
  const context: RollContext = { client, actor, dice: "3d12", options };
  const ticks = ticksFor(actor, weaponThreshold(world, actor, weapon, "attack").subject, damageSubject(weapon));
  const result = await showForm<AttackValues & RollFormValues>(
    client,
    {
      title: weapon.name,
      initial: { ...initialValues(options), damage: weapon.damage, surprise: false, overlap: false },
      controls: () => [
        ...rollControls(context, { mayCap: false, ticks }),
        { ...damageInput, rare: true },
        checkInput("surprise", "NADIR.field.surprise", { rare: true }),
        world.fightOf(actor.uuid) && overlapInput,
      ],
      preview: (values, targets) => attackPreview(context, weapon, values, targets),
      notices: () => [...weaponNotices(actor, weapon), ...idleEncounterNotices(world, actor.uuid)],
      asksMode: true,
      aimedBy: actor,
    },
    options,
  );
  if (!result) return null;
  return draftOf(ATTACK, assembleAttack(world, actor, weapon, result.values, result.targets), draftOptionsOf(result));
}
