/** Each member's part of the window: what the days do, and an input for each thing that heals. */
import { DAYS_CLOCK, lapsesAt } from "../../engine/active-effects/endings.ts";
import { factsText } from "../../engine/days/card.ts";
import type { Course } from "../../engine/days/plan.ts";
import { type Control, numberInput } from "../../engine/forms/controls.ts";
import type { FullWorld } from "../../engine/game.ts";
import { resetsAt } from "../../engine/gauges/resets.ts";
import { numeral, t } from "../../engine/text.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import { lineKey, type MemberLine } from "./values.ts";

/** What the engine does at any clock button, as a function of an actor's UUID. */
export function clockFacts(world: FullWorld): (uuid: string) => Phrase[] {
  const rules = world.playedGame()?.effects;
  const lapses = lapsesAt(world, rules, DAYS_CLOCK);
  const resets = resetsAt(world, rules, DAYS_CLOCK);
  return (uuid) => {
    const ended = lapses.find((lapse) => lapse.uuid === uuid)?.names ?? [];
    const gauges = resets.find((reset) => reset.uuid === uuid)?.facts ?? [];
    return [...gauges, ...ended.map((name) => phrase("QUATUOR.days.ends", { name }))];
  };
}

function amountInput({ actor }: MemberLine, { track, from, to }: Course): Control {
  const label = t("QUATUOR.days.amount", { name: track.label, max: track.harm });
  const placeholder = numeral(from.harm - to.harm);
  const name = `altered.${lineKey(actor)}.${track.id}`;
  return numberInput(name, label, { min: 0, max: track.harm, nullable: true, placeholder });
}

function lineControls(line: MemberLine, moreFacts: readonly Phrase[]): Control[] {
  const { actor, courses, facts } = line;
  const hurt = courses.filter(({ track }) => track.harm > 0);
  return [
    { kind: "heading", name: lineKey(actor), label: actor.name, hint: factsText([...facts, ...moreFacts]) },
    ...hurt.map((course) => amountInput(line, course)),
  ];
}

/** Those to whom the days do nothing share one line. */
export function linesControls(lines: readonly MemberLine[], factsAtClock: (uuid: string) => Phrase[]): Control[] {
  const isUntouched = ({ actor, courses, facts }: MemberLine): boolean =>
    facts.length + factsAtClock(actor.uuid).length === 0 && courses.every(({ track }) => track.harm === 0);
  const touched = lines.filter((line) => !isUntouched(line));
  const controls = touched.flatMap((line) => lineControls(line, factsAtClock(line.actor.uuid)));
  const names = lines.filter(isUntouched).map(({ actor }) => actor.name);
  if (names.length === 0) return controls;
  return [...controls, { kind: "heading", name: "untouched", label: "QUATUOR.days.nothing", hint: names.join(", ") }];
}
