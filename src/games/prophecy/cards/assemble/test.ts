import { actorRef, type Draft, draftOf, type FormResult, type World } from "../../../../core/engine/index.ts";
import type { Phrase } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import type { ProphecyActor } from "../actor.ts";
import { assembleEffort, type EffortChoices, type EffortValues } from "./effort.ts";
import { skillLink } from "../skills.ts";
import {
  type EffortData,
  OPPOSITION,
  OWN_SIDE_SLOT,
  type ResistanceData,
  SIDE,
  TEST,
  type TestData,
} from "../types.ts";

/** Against a known ND, against an unknown one, or in either kind of opposition. */
export const SITUATIONS = ["known", "unknown", "active", "passive"] as const;
export type Situation = (typeof SITUATIONS)[number];

export interface TestValues extends EffortValues {
  situation: Situation;
  difficulty: number;
  /** A UUID; blank lets anyone step into an active opposition. */
  opponent: string;
}

/** The dialog's values, and what was settled before it opened. */
export interface TestChoices extends TestValues, EffortChoices {
  /** A spell's name. */
  title: string | undefined;
  /** The ND is the GM's secret. */
  hidden: boolean;
}

export interface ResistanceValues extends EffortValues {
  passive: boolean;
}

export function isOpposition(situation: Situation): boolean {
  return situation === "active" || situation === "passive";
}

export function testEffort(choices: TestChoices): EffortChoices {
  const { families = [], situation } = choices;
  return { ...choices, families: isOpposition(situation) ? [...families, "opposition"] : families };
}

export function resistanceEffort(values: EffortValues): EffortChoices {
  return { ...values, families: ["opposition"] };
}

export function assembleTest(world: World, actor: ProphecyActor, choices: TestChoices): TestData {
  const isKnown = choices.situation === "known";
  return {
    ...assembleEffort(world, actor, testEffort(choices), choices.title),
    difficulty: isKnown ? choices.difficulty : null,
    unknown: choices.hidden || !isKnown,
    automatic: false,
  };
}

/** With no die, nothing is spent and an ally's help is kept for later. */
export function assembleAutomaticSuccess(world: World, actor: ProphecyActor, choices: TestChoices): TestData {
  return {
    ...assembleTest(world, actor, choices),
    automatic: true,
    mastery: 0,
    help: 0,
    tendencies: false,
    announced: null,
  };
}

/** Whoever resists unawares uses no help, and resists even with a skill that cannot be tried at 0. */
export function assembleResistance(world: World, actor: ProphecyActor, values: ResistanceValues): ResistanceData {
  const { passiveBonus, passiveOpposition } = world.house(HOUSE);
  return {
    ...assembleEffort(world, actor, resistanceEffort(values)),
    help: 0,
    trainedOnly: false,
    passive: values.passive,
    passiveBonus,
    passiveOpposition,
  };
}

/** Neither side of an active opposition knows the other's total. */
export function sideDraft(data: EffortData, notices: Phrase[]): Draft {
  return draftOf(SIDE, data, { mode: "gm", notices });
}

/** The card that a situation calls for. An opposition has its own audience, whatever the `mode`. */
export function testDraft(
  world: World,
  actor: ProphecyActor,
  choices: TestChoices,
  { mode, notices }: Pick<FormResult<TestValues>, "mode" | "notices">,
): Draft {
  const data = assembleTest(world, actor, choices);
  const opponent = world.actor(choices.opponent);
  const targets = opponent ? [actorRef(world, opponent)] : [];
  switch (choices.situation) {
    case "known":
      return draftOf(TEST, data, { mode, notices });
    case "unknown":
      return draftOf(TEST, data, { mode, notices, veil: "difficulty" });
    case "passive":
      return draftOf(TEST, data, { targets, notices, mode: "unseen", veil: "difficulty" });
    case "active": {
      const side = assembleEffort(world, actor, testEffort(choices), choices.title);
      const sequel = { slot: OWN_SIDE_SLOT, draft: sideDraft(side, notices) };
      const skill = skillLink(actor, choices.skill);
      return draftOf(OPPOSITION, { name: data.name, skill }, { targets, mode: "public", sequel });
    }
  }
}
