import {
  type ActorRef,
  aimOf,
  ammunitionNotes,
  checkPower,
  type Client,
  displayText,
  type Draft,
  type Form,
  idleEncounterNotices,
  powerFacts,
  type Preview,
  type RollOptions,
  showForm,
  t,
  untrainedNotice,
  type World,
} from "../../../core/engine/index.ts";
import { type Phrase, phrase, Refusal, refuseIf } from "../../../core/rules/index.ts";
import type { LossActor } from "../cards/actor.ts";
import { costWithAim, whyNoAim } from "../cards/fight/aiming.ts";
import { attackData, isAttack } from "../cards/assemble/attack.ts";
import { type CastingContext, castingData, isCasting } from "../cards/assemble/casting.ts";
import { assembleDeclaration, initialValues } from "../cards/assemble/declaration.ts";
import { whyNoBidding } from "../cards/bidding-gm.ts";
import { requireInspirationsLeft } from "../cards/casting.ts";
import { freeRaiseNotes, targetView, totalParts } from "../cards/declaration-view.ts";
import { checkDeclaration, testOf } from "../cards/declaration.ts";
import { powers } from "../cards/effects.ts";
import { castingForecasts, attackForecasts } from "../cards/fight/forecast.ts";
import { methodLabel } from "../cards/labels.ts";
import { allowsMethod, secretResister } from "../cards/no-roll.ts";
import { whyCannotPay } from "../cards/fight/points.ts";
import { isOpposed, isReaction, NO_TALENT, type TestContext, type TestValues } from "../cards/test-context.ts";
import { NO_ROLL_METHODS, type NoRollMethod } from "../cards/types.ts";
import { dieReaches } from "../rules/die.ts";
import { pointsLeft } from "../rules/phases.ts";
import { bonusOf, odds } from "../rules/test.ts";
import { type DialogState, testInputs } from "./test-form.ts";

/** One of the `assemble` functions of `cards/`, which makes the card from the dialog's values. */
type Assemble<Context> = (
  world: World,
  actor: LossActor,
  context: Context,
  values: TestValues,
  targets: ActorRef[],
) => Draft;

function allowedMethods(world: World, { actor, context, data, isSecret }: DialogState): NoRollMethod[] {
  const terms = { actor: actor.uuid, role: context.role, isSecret };
  return NO_ROLL_METHODS.filter((method) => allowsMethod(world, terms, data, method));
}

/** A reaction gains nothing from a die, which could only make them fail. */
function skipsDie(world: World, state: DialogState): boolean {
  return isReaction(state.context.role) && allowedMethods(world, state).includes("withoutRoll");
}

function costOf(world: World, { actor, context: { cost }, situation }: DialogState): number | undefined {
  return cost === undefined ? undefined : costWithAim(world, actor.uuid, cost, situation.circumstances);
}

/** Refuses what the fight, the actor's hands or the GM's absence forbid. */
function requireAllowed(world: World, state: DialogState): void {
  const { actor, context, values, situation, foes } = state;
  if (context.needsWeapon && actor.statuses.has("disarmed")) throw new Refusal("LOSS.refuse.disarmed");
  refuseIf(whyNoAim(world, actor.uuid, situation.circumstances));
  const cost = costOf(world, state);
  if (cost !== undefined) refuseIf(whyCannotPay(world, actor.uuid, cost));
  if (values.bidding && context.role === "opposition") refuseIf(whyNoBidding(world, actor.uuid, foes));
}

function costNotes(world: World, state: DialogState): string[] {
  const { actor, context } = state;
  const cost = costOf(world, state);
  const place = world.fightOf(actor.uuid);
  if (cost === undefined || !place) return [];
  const { fight, fighter } = place;
  const note = t("LOSS.dialog.cost", { count: cost, left: pointsLeft(fighter.marks, fight.round) ?? 0 });
  const isEarly = context.role !== "defence" && fight.current?.fighter !== fighter.id;
  return [isEarly ? `${note} ${t("LOSS.dialog.early")}` : note];
}

function noticesOf(
  world: World,
  actor: LossActor,
  context: TestContext,
  values: TestValues,
  targets: ActorRef[],
): Phrase[] {
  const notices: Phrase[] = [];
  if (context.missing && values.score === NO_TALENT) notices.push(untrainedNotice(context.missing.name));
  if (context.role === "attack") notices.push(...idleEncounterNotices(world, actor.uuid));
  const isOpenToAll = (context.foes ?? targets).length === 0;
  if (values.bidding && isOpenToAll && !world.activeGm()) notices.push(phrase("LOSS.opposition.noGm"));
  return notices;
}

/** What the power does with the raises declared. */
function powerNotes(context: CastingContext, state: DialogState): string[] {
  const casting = castingData(context, state);
  requireInspirationsLeft(state.actor, casting);
  for (const power of casting.power) checkPower(state.actor, power, state.foes);
  return casting.power.flatMap((power) => powerFacts(powers, power));
}

function previewOf({ world, viewer }: Client, state: DialogState): Preview {
  const { actor, context, data, isSecret } = state;
  checkDeclaration(world, actor.uuid, data);
  requireAllowed(world, state);

  const notes = isCasting(context) ? powerNotes(context, state) : [];
  if (data.free.length > 0) notes.push(freeRaiseNotes(data).join(", "));
  notes.push(...costNotes(world, state));
  if (isAttack(context)) notes.push(...ammunitionNotes(actor, context.weapon));
  if (allowedMethods(world, state).includes("automatic")) notes.push(t("LOSS.method.calm"));
  const preview = { dice: "1d10", parts: totalParts(data), notes };
  if (context.toBeat !== undefined) return { ...preview, odds: dieReaches(context.toBeat + 1 - bonusOf(testOf(data))) };
  if (isSecret || isOpposed(context.role)) return preview;
  const target = targetView(data);
  if (skipsDie(world, state))
    return { parts: preview.parts, target, odds: 1, notes: [...notes, t("LOSS.method.sure")] };
  const rolled = { ...preview, target, odds: odds(testOf(data)) };
  if (isCasting(context)) {
    return { ...rolled, forecasts: castingForecasts(world, viewer, actor, castingData(context, state), state.foes) };
  }
  if (!isAttack(context)) return rolled;
  const attack = attackData(world, actor, context, state, state.values);
  return { ...rolled, forecasts: attackForecasts(world, viewer, actor, attack, state.foes) };
}

function dialogState(
  { world, viewer }: Client,
  actor: LossActor,
  context: TestContext,
  options: RollOptions,
  { values, targets }: { values: TestValues; targets: ActorRef[] },
): DialogState {
  const isHidden = options.hidden === true;
  const assembled = assembleDeclaration(world, actor, context, values, targets);
  const isSecret = isHidden || secretResister(viewer, assembled.isPassive, assembled.foes) !== undefined;
  return { ...assembled, actor, context, values, isHidden, isSecret, isFixed: options.fixesDifficulty === true };
}

function aimOfTest(actor: LossActor, context: TestContext): Form<TestValues>["aimedBy"] {
  if (isCasting(context)) return aimOf(context.chantEffect);
  return context.foes ? undefined : actor;
}

function testForm(client: Client, actor: LossActor, context: TestContext, options: RollOptions): Form<TestValues> {
  const { world } = client;
  const stateOf = (values: TestValues, targets: ActorRef[]): DialogState =>
    dialogState(client, actor, context, options, { values, targets });
  const initial = initialValues(actor, context, options);
  return {
    title: isOpposed(context.role) ? t("LOSS.opposition.title") : displayText(stateOf(initial, []).data.title),
    initial,
    asksMode: !context.foes,
    aimedBy: aimOfTest(actor, context),
    // No die is rolled until the bids are in, nor for a test that is sure.
    submit: context.start.bidding || skipsDie(world, stateOf(initial, [])) ? "QUATUOR.dialog.confirm" : undefined,
    controls: (values, targets) => testInputs(stateOf(values, targets)),
    preview: (values, targets) => previewOf(client, stateOf(values, targets)),
    notices: (values, targets) => noticesOf(world, actor, context, values, targets),
    alternatives(values, targets) {
      const state = stateOf(values, targets);
      const methods = skipsDie(world, state) ? [] : allowedMethods(world, state);
      return methods.map((id) => ({ id, label: methodLabel(id) }));
    },
  };
}

/** The one dialog of every test, attack, casting, defence and opposition. Null when it is closed. */
export async function declareTest<Context extends TestContext>(
  client: Client,
  actor: LossActor,
  context: Context,
  assemble: Assemble<Context>,
  options: RollOptions,
): Promise<Draft | null> {
  const result = await showForm(client, testForm(client, actor, context, options), options);
  if (!result) return null;
  const isSure = skipsDie(client.world, dialogState(client, actor, context, options, result));
  const method = isSure ? "withoutRoll" : (NO_ROLL_METHODS.find((id) => id === result.alternative) ?? "");
  const draft = assemble(client.world, actor, context, { ...result.values, method }, result.targets);
  return { ...draft, mode: result.mode, notices: result.notices };
}
