import {
  type ActorRef,
  bonusesFor,
  type RollOptions,
  type RollSubject,
  type World,
} from "../../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../../core/rules/index.ts";
import { passiveDifficulty } from "../../rules/opposition.ts";
import { isLarger, lifted, rescale, type Scale, wieldedScale } from "../../rules/scale.ts";
import type { Virtue } from "../../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../../rules/test.ts";
import { ACTOR, type LossActor } from "../actor.ts";
import { withMethod } from "../no-roll.ts";
import {
  bankFor,
  freeSources,
  hindrances,
  lapsingRaises,
  type RaiseSource,
  usedUpIds,
  usualSourceIds,
} from "../raise-sources.ts";
import { holdRaises, type Situation, situationOf, situationRaises } from "../fight/situation.ts";
import { testSubject } from "../subjects.ts";
import { isReaction, type TestContext, type TestValues } from "../test-context.ts";
import { type TestScores, testScoresOf } from "../test-scores.ts";
import type { Declaration, TestTerms } from "../types.ts";

interface Scales {
  /** The Échelle that the action counts at. */
  from: Scale;
  /** The one that it is aimed at. */
  to: Scale;
  /** What `to` is unless the player picks another, where they can. */
  usual: Scale;
  canPick: boolean;
  canLift: boolean;
  /** A point of Destin has raised `from`. */
  isLifted: boolean;
}

/** A declaration, with what the dialog shows of how it was gathered. */
export interface AssembledDeclaration {
  data: TestTerms;
  scores: TestScores;
  subject: RollSubject;
  foes: ActorRef[];
  sources: RaiseSource[];
  situation: Situation;
  scales: Scales;
  /** The difficulty is drawn from a foe's Vertu. */
  isPassive: boolean;
}

/** The values of a test in which the player changes nothing. */
export function initialValues(actor: LossActor, context: TestContext, options: RollOptions): TestValues {
  return {
    trait: "",
    difficulty: options.difficulty ?? USUAL_DIFFICULTY,
    resists: "",
    modifier: options.modifier ?? 0,
    raises: 0,
    inspirations: 0,
    sources: usualSourceIds(actor),
    effects: [],
    damageEffects: [],
    free: 0,
    imposed: 0,
    asEffect: 0,
    circumstances: [],
    metres: null,
    otherwise: false,
    scale: "",
    lifted: false,
    bidding: false,
    method: "",
    ...context.start,
  };
}

/** The one who resists best comes first, and sets the difficulty for all. */
function byResistance(world: World, foes: readonly ActorRef[], virtue: Virtue | ""): ActorRef[] {
  if (!virtue) return [...foes];
  const resistanceOf = ({ uuid }: ActorRef): number => ACTOR.find(world, uuid)?.virtues[virtue] ?? 0;
  return foes.toSorted((a, b) => resistanceOf(b) - resistanceOf(a));
}

function isBlow({ role, dealsDamage }: TestContext): boolean {
  return role === "attack" || dealsDamage === true;
}

/** A foe's size weighs on a blow and on a feat of Puissance. It makes the foe no harder to see, or to talk round. */
function usualScale(actor: LossActor, context: TestContext, scores: TestScores, foe?: LossActor): Scale {
  const isForce = isBlow(context) || Boolean(context.stake) || scores.traitId === "strength";
  return foe && isForce ? foe.scale : actor.scale;
}

/** A difference of Échelle counts once, for the side that acts. */
function scalesOf(actor: LossActor, context: TestContext, values: TestValues, usual: Scale, hasFoe: boolean): Scales {
  const { role } = context;
  const isActing = !isReaction(role) && role !== "response";
  const canPick = isActing && !context.stake && !(isBlow(context) && hasFoe);
  const picked = canPick && values.scale ? values.scale : usual;
  const to = isActing ? picked : actor.scale;
  const own = context.scale ?? actor.scale;
  const canLift = isLarger(to, own);
  const isLifted = values.lifted && canLift;
  return { from: isLifted ? lifted(own) : own, to, usual, canPick, canLift, isLifted };
}

/** Wounds hinder physical tests, but never the test to stay conscious. */
function woundPenalty(actor: LossActor, { role }: TestContext, isPhysical: boolean): number {
  return isPhysical && role !== "conscious" ? actor.woundState.penalty : 0;
}

function positiveParts(parts: readonly Part[]): Part[] {
  return parts.filter(({ value }) => value > 0).map(({ label, value }) => ({ label, value }));
}

/** What every test, attack and opposition declares, from the actor's present state and the player's values. */
export function assembleDeclaration(
  world: World,
  actor: LossActor,
  context: TestContext,
  values: TestValues,
  targets: readonly ActorRef[],
): AssembledDeclaration {
  const foes = byResistance(world, context.foes ?? targets, values.resists);
  const firstFoe = foes[0] && ACTOR.find(world, foes[0].uuid);
  const resistance = values.resists ? firstFoe?.virtues[values.resists] : undefined;
  const isPassive = resistance !== undefined;

  const scores = testScoresOf(world, actor, values.score, values.trait, context.missing);
  const scales = scalesOf(actor, context, values, usualScale(actor, context, scores, firstFoe), firstFoe !== undefined);
  const trait = rescale(scores.trait, wieldedScale(actor.scale, scales.from, scales.to), scales.to);
  const isPhysical = values.otherwise ? !scores.isPhysical : scores.isPhysical;
  const subject = testSubject(context, scores, isPhysical);
  const bonuses = bonusesFor(actor, subject, values.effects);
  const adjustments = [
    { label: "LOSS.field.scale", value: trait - scores.trait },
    { label: "LOSS.field.wounds", value: woundPenalty(actor, context, isPhysical) },
  ];

  const bank = bankFor(actor, context, foes);
  const sources = freeSources(actor, scores, bank, foes);
  const situation = situationOf(world, actor, context, values, foes);
  const situational = situationRaises(situation);
  const free = positiveParts([
    ...sources.filter(({ id }) => values.sources.includes(id)),
    ...lapsingRaises(bank, foes),
    { label: "LOSS.inspirations.one", value: values.inspirations },
    ...situational,
    { label: "LOSS.dialog.situation", value: values.free },
  ]);
  const imposed = positiveParts([
    ...(context.imposed ?? []),
    ...hindrances(bank),
    ...holdRaises(world, actor, context),
    ...situational.map(({ label, value }) => ({ label, value: -value })),
    { label: "LOSS.dialog.imposed", value: values.imposed },
  ]);

  const rolled: Declaration = {
    title: context.title ?? scores.title,
    trait,
    talent: scores.talent,
    parts: [...scores.parts, ...bonuses.parts, ...adjustments.filter(({ value }) => value !== 0)],
    used: bonuses.used,
    difficulty: isPassive ? passiveDifficulty(resistance) : values.difficulty,
    modifier: values.modifier,
    raises: values.raises,
    imposed,
    free,
    asEffect: values.bidding ? 0 : Math.min(values.asEffect, sumOf(free)),
    method: "",
    virtue: scores.virtue,
    inspirations: values.inspirations,
    lifted: scales.isLifted,
    banked: usedUpIds(bank, values.sources),
  };
  const data: TestTerms = withMethod(rolled, values.method);
  if (context.margin) data.margin = context.margin;
  return { data, scores, subject, foes, sources, situation, scales, isPassive };
}
