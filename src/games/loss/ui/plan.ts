import type { Party } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { distanceBetween } from "../../../core/foundry/lookups.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import type { Declaration } from "../cards/declaration.ts";
import { type BankEntry, Being } from "../data/actor.ts";
import { Hero } from "../data/hero.ts";
import { Archetype } from "../data/items.ts";
import { applies, type Occasion } from "../rules/bank.ts";
import {
  type Circumstance,
  CIRCUMSTANCES,
  countedCircumstances,
  metresApart,
  rangeAt,
  type RangeBand,
} from "../rules/circumstances.ts";
import { passiveDifficulty } from "../rules/opposition.ts";
import { isLarger, lifted, rescale, type Scale } from "../rules/scale.ts";
import type { Trait, Virtue } from "../rules/scores.ts";
import { type Scoring, scoringOf } from "./scoring.ts";

/** What a test is for, which settles what its dialog asks. */
export interface Setup {
  model: Being;
  role: "test" | "attack" | "defence" | "conscious" | "opposition" | "response";
  /** Replaces the name of the Talent or Vertu. */
  title?: string;
  start: Partial<Choices> & { score: string };
  /** Whether the Talent or Vertu can be changed. */
  choosable?: boolean;
  /** The opponents, when they are not the dialog's to pick. */
  foes?: Party[];
  imposed?: Part[];
  /** Initiative points. */
  cost?: number;
  ranged?: boolean;
  /** An opposition over a combat effect: no bidding, and nobody's next action. */
  staked?: boolean;
}

/** The dialog's inputs. */
export interface Choices {
  score: string;
  /** Blank for the score's usual Trait. */
  trait: Trait | "";
  difficulty: number;
  resists: Virtue | "";
  modifier: number;
  raises: number;
  inspirations: number;
  /** The ids of the sources of free raises that are used. */
  sources: string[];
  free: number;
  imposed: number;
  asEffect: number;
  circumstances: Circumstance[];
  /** Blank to measure it on the map. */
  metres: number | null;
  /** Says the opposite of the house default on whether wounds hinder the test. */
  otherwise: boolean;
  scale: Scale;
  lifted: boolean;
  bidding: boolean;
}

export interface Source extends Part {
  id: string;
}

/** A declaration, with what the dialog shows of how it was gathered. */
export interface Plan {
  data: Declaration;
  scoring: Scoring;
  foes: Party[];
  sources: Source[];
  /** The circumstances that status effects already bring. */
  given: Circumstance[];
  circumstances: Circumstance[];
  measured: number | undefined;
  range: RangeBand | undefined;
  /** The Échelle that it strikes at, and the one it is aimed at. */
  scales: [Scale, Scale];
  passive: boolean;
}

export function isCombat({ role }: Setup): boolean {
  return role === "attack" || role === "defence";
}

function bankFor(setup: Setup, foes: readonly Party[]): BankEntry[] {
  const isReaction = setup.role === "conscious" || setup.staked === true;
  const kind: Occasion["kind"] = setup.role === "defence" ? "defence" : isReaction ? "reaction" : "action";
  const occasion = { kind, isCombat: isCombat(setup), foes: foes.map(({ uuid }) => uuid) };
  return setup.model.bank.filter((entry) => applies(entry, occasion));
}

function sourcesFor(model: Being, { skill }: Scoring, bank: readonly BankEntry[]): Source[] {
  const archetypes = model.itemsOf(Archetype).filter((archetype) => skill && archetype.covers(skill));
  return [
    ...archetypes.map(({ id, name, raises }) => ({ id, label: name, value: raises })),
    ...(skill?.specialisation ? [{ id: "specialisation", label: skill.specialisation, value: 1 }] : []),
    ...bank
      .filter(({ use }) => use !== "hindrance")
      .map(({ id, source, count }) => ({ id, label: source, value: count })),
  ];
}

/** What costs nothing or would be lost anyway is used unless the player says no. A preparation waits to be picked. */
export function usualSources(model: Being): string[] {
  const fleeting = model.bank.filter(({ lapses, against }) => lapses === "action" || against !== "");
  return ["specialisation", ...[...model.itemsOf(Archetype), ...fleeting].map(({ id }) => id)];
}

function givenCircumstances(setup: Setup, foes: readonly Party[]): Circumstance[] {
  const has = (status: string): boolean => isCombat(setup) && setup.model.parent.statuses.has(status);
  const allAre = (status: string): boolean =>
    setup.role === "attack" &&
    foes.length > 0 &&
    foes.every(({ uuid }) => modelAt(uuid, Being)?.parent.statuses.has(status));
  const holding = {
    // "blind" is Foundry's own status effect, which stays in the token menu.
    darkness: has("blinded") || has("blind"),
    prone: has("prone"),
    targetProne: allAre("prone"),
    surprise: allAre("surprised"),
  };
  return Object.entries(holding).flatMap(([id, holds]) => (holds ? (id as Circumstance) : []));
}

/** Metres to the farthest target on the map. */
function measure({ model, ranged }: Setup, foes: readonly Party[]): number | undefined {
  const spans = ranged ? foes.flatMap(({ uuid }) => distanceBetween(model.uuid, uuid) ?? []) : [];
  return spans.length > 0 ? Math.max(...spans.map(metresApart)) : undefined;
}

/** L15. The one who resists best comes first, and sets the difficulty for all. */
function byResistance(foes: readonly Party[], virtue: Virtue | ""): Party[] {
  const score = ({ uuid }: Party): number => (virtue ? (modelAt(uuid, Being)?.virtues[virtue] ?? 0) : 0);
  return foes.toSorted((a, b) => score(b) - score(a));
}

const counted = (parts: Part[]): Part[] =>
  parts.filter(({ value }) => value > 0).map(({ label, value }) => ({ label, value }));

export function planOf(setup: Setup, choices: Choices, targets: Party[]): Plan {
  const { model, role } = setup;
  const foes = byResistance(setup.foes ?? targets, choices.resists);
  const { modifier, raises, inspirations } = choices;
  const scoring = scoringOf(model, choices.score, choices.trait);
  const foe = modelAt(foes[0]?.uuid ?? "", Being);
  const bank = bankFor(setup, foes);
  const sources = sourcesFor(model, scoring, bank);
  const given = givenCircumstances(setup, foes);
  const circumstances = countedCircumstances([...given, ...choices.circumstances]);
  const measured = measure(setup, foes);
  const metres = setup.ranged ? (choices.metres ?? measured) : undefined;
  const range = metres === undefined ? undefined : rangeAt(metres);

  // Free raises count up and imposed ones down, so that one list holds both.
  const situation = [
    ...circumstances.map((id) => ({ label: `LOSS.circumstance.${id}`, value: CIRCUMSTANCES[id] })),
    { label: "LOSS.dialog.range", value: range ? range.free - range.imposed : 0 },
  ];
  const free = counted([
    ...sources.filter(({ id }) => choices.sources.includes(id)),
    { label: "LOSS.inspirations.one", value: inspirations },
    ...situation,
    { label: "LOSS.dialog.situation", value: choices.free },
  ]);
  const imposed = counted([
    ...(setup.imposed ?? []),
    ...bank.filter(({ use }) => use === "hindrance").map(({ source, count }) => ({ label: source, value: count })),
    ...situation.map((part) => ({ ...part, value: -part.value })),
    { label: "LOSS.dialog.imposed", value: choices.imposed },
  ]);

  // L14 applies once, to the side that acts.
  const acts = role === "test" || role === "attack" || role === "opposition";
  const aimedAt = acts ? (foe?.scale ?? choices.scale) : model.scale;
  const isLifted = choices.lifted && isLarger(aimedAt, model.scale);
  const scale = isLifted ? lifted(model.scale) : model.scale;
  const trait = rescale(scoring.trait, scale, aimedAt);
  const isHindered = role !== "conscious" && scoring.physical !== choices.otherwise;
  const penalties = [
    { label: "LOSS.field.scale", value: trait - scoring.trait },
    { label: "LOSS.field.wounds", value: isHindered ? model.state.penalty : 0 },
  ];
  const resistance = choices.resists ? foe?.virtues[choices.resists] : undefined;

  const data: Declaration = {
    ...{ trait, modifier, raises, imposed, free, inspirations, method: "", lifted: isLifted },
    title: setup.title ?? scoring.title,
    talent: scoring.talent,
    parts: [...scoring.parts, ...penalties.filter(({ value }) => value !== 0)],
    difficulty: resistance === undefined ? choices.difficulty : passiveDifficulty(resistance),
    asEffect: choices.bidding ? 0 : Math.min(choices.asEffect, sumOf(free)),
    virtue: scoring.virtue,
    banked: bank
      .filter(({ id, use, lapses }) => lapses === "action" || (use !== "hindrance" && choices.sources.includes(id)))
      .map(({ id }) => id),
  };
  return {
    data,
    scoring,
    foes,
    sources,
    given,
    circumstances,
    measured,
    range,
    scales: [scale, aimedAt],
    passive: resistance !== undefined,
  };
}

export function requireDestiny(model: Being, { lifted: isLifted }: Declaration): void {
  if (isLifted && !(model instanceof Hero && model.destiny > 0)) throw new Refusal("LOSS.refuse.destiny");
}
