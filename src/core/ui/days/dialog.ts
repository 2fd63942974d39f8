/** The window in which the GM lets days pass. */
import type { GameModels } from "../../data/game.ts";
import { DAYS_CLOCK } from "../../engine/active-effects/endings.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { isDead } from "../../engine/actors/incapacity.ts";
import { actorRef, isNpc } from "../../engine/actors/names.ts";
import { type Draft, draftOf } from "../../engine/cards/draft.ts";
import { DAYS } from "../../engine/days/card.ts";
import { blankRate, type RestRates, restRules } from "../../engine/days/rates.ts";
import type { DaysRules } from "../../engine/days/rules.ts";
import { checkInput, numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Form } from "../../engine/forms/form.ts";
import { type FullWorld, isOfPlayedGame } from "../../engine/game.ts";
import { partyOf } from "../../engine/party/party.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { displayText, t } from "../../engine/text.ts";
import { isSameJson } from "../../rules/json.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import { Healers } from "./care.ts";
import { clockFacts, linesControls } from "./line-controls.ts";
import { rateControls } from "./rate-controls.ts";
import { type DaysValues, lineOf, type MemberLine, typedRates, withFirstRow } from "./values.ts";

export interface DaysAnswer {
  /** Null when the GM only saves the rates. */
  draft: Draft | null;
  /** Undefined when they are as they were. */
  rates: RestRates | undefined;
}

/** For a game that says nothing of days: gauges move, and effects end. */
const NO_RULES: DaysRules = { rates: [], tracksOf: () => [] };

interface Scene {
  world: FullWorld;
  rules: DaysRules;
  /** The characters present, and the party's own actor if days move one of its gauges. */
  members: ActorState[];
  npcs: ActorState[];
  healers: Healers;
  initial: DaysValues;
}

function sceneOf(world: FullWorld, played: GameModels, rules: DaysRules, party: ActorState[]): Scene {
  const stored = world.house(restRules(played.id));
  const rates = Object.fromEntries(
    rules.rates.map((spec) => [spec.id, withFirstRow(stored.rates[spec.id] ?? blankRate(spec))]),
  );
  const group = partyOf(world);
  const hasDailyGauge = group?.gauges.some(({ period, isRemoved }) => period === DAYS_CLOCK && !isRemoved);
  return {
    world,
    rules,
    members: group && hasDailyGauge ? [...party, group] : party,
    npcs: world.allActors().filter((actor) => isNpc(actor) && isOfPlayedGame(world, actor.type) && !isDead(actor)),
    healers: new Healers(world, played, rules, party),
    initial: {
      days: 1,
      note: "",
      hasOption: true,
      altered: {},
      rates,
      careDays: stored.careDays,
      healer: "",
      skill: "",
      difficulty: played.powers?.difficulty ?? 0,
    },
  };
}

function linesOf({ members, rules }: Scene, values: DaysValues): MemberLine[] {
  return members.map((actor) => lineOf(actor, rules, values));
}

/** The names of the rates that someone needs, and that the table lacks. */
function missingRates(scene: Scene, values: DaysValues): string[] {
  const tracks = linesOf(scene, values).flatMap(({ courses }) => courses.map(({ track }) => track));
  const unpaced = tracks.filter(({ harm, pace }) => harm > 0 && !pace);
  const missing = scene.rules.rates.filter(({ id }) => unpaced.some(({ rate }) => rate === id));
  return missing.map(({ label }) => displayText(label));
}

function changedRates({ initial }: Scene, values: DaysValues): RestRates | undefined {
  const typed = typedRates(values);
  return isSameJson(typed, typedRates(initial)) ? undefined : typed;
}

function daysForm(scene: Scene): Form<DaysValues> {
  const { world, rules, members, npcs, healers, initial } = scene;
  const { option } = rules;
  const asksOption = option && [...members, ...npcs].some((actor) => option.concerns(actor));
  const lacksRates = missingRates(scene, initial).length > 0;
  const factsAtClock = clockFacts(world);
  return {
    title: "QUATUOR.days.title",
    text: [t("QUATUOR.days.text"), displayText(rules.note ?? "")].join(" ").trim(),
    submit: "QUATUOR.days.submit",
    initial,
    controls(values) {
      const lines = linesOf(scene, values);
      return [
        numberInput("days", "QUATUOR.days.count", { min: 1 }),
        textInput("note", "QUATUOR.field.note"),
        asksOption && checkInput("hasOption", option.label, { hint: option.hint }),
        ...rateControls(rules, values, lacksRates),
        ...linesControls(lines, factsAtClock),
        ...healers.controls(values, lines),
      ];
    },
    defaults: ({ healer }) => ({ skill: healers.likeliestSkill(healer) }),
    check: (values) => healers.declare(values, linesOf(scene, values)),
    notices(values): Phrase[] {
      const missing = missingRates(scene, values);
      return missing.length > 0 ? [phrase("QUATUOR.days.noRate", { names: missing.join(", ") })] : [];
    },
    alternatives: (values) =>
      changedRates(scene, values) ? [{ id: "rates", label: t("QUATUOR.days.rate.save") }] : [],
  };
}

function daysDraft(scene: Scene, game: string, values: DaysValues): Draft {
  const { world, rules, members, npcs, healers } = scene;
  const ofMembers = linesOf(scene, values);
  const ofNpcs = npcs.map((actor) => lineOf(actor, rules, values)).filter(({ facts }) => facts.length > 0);
  const lines = [...ofMembers, ...ofNpcs].map(({ actor, changes, facts }) => ({ uuid: actor.uuid, changes, facts }));
  const data = { game, days: values.days, note: values.note, lines, care: healers.declare(values, ofMembers) };
  const targets = members.map((actor) => actorRef(world, actor));
  return draftOf(DAYS, data, { targets, mode: "public", clock: DAYS_CLOCK });
}

/** `party` is the characters present tonight. */
export async function askDays(
  client: Client,
  played: GameModels,
  party: ActorState[],
  rules = NO_RULES,
): Promise<DaysAnswer | null> {
  const scene = sceneOf(client.world, played, rules, party);
  const result = await showForm(client, daysForm(scene));
  if (!result) return null;
  const { values, alternative } = result;
  return { draft: alternative ? null : daysDraft(scene, played.id, values), rates: changedRates(scene, values) };
}
