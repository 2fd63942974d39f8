/** What an exchange has come to for each target, gathered from what its cards say. */
import type { ActorRef } from "../actors/actor.ts";
import { displayText, t } from "../text.ts";
import type { Step } from "./steps.ts";

export interface TargetOutcome {
  uuid: string;
  name: string;
  text: string;
  /** Undefined while that is not known. */
  landed: boolean | undefined;
}

export function joined(texts: readonly (string | undefined)[]): string {
  return texts.filter(Boolean).join(" · ");
}

/** Some of a line's parts are a card's verdict and others the end of a row: each gets its capital. */
export function withCapitals(line: string): string {
  return line.replace(/(?<=^| · )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Those it was aimed at, then whoever stepped in or was picked for the damage. */
export function targetsOf(steps: readonly Step[]): ActorRef[] {
  const [attack] = steps;
  const inRows = steps.flatMap(({ view }) => view.rows ?? []);
  const later = inRows.flatMap(({ uuid, name }) => (uuid && uuid !== attack?.card.actor ? { uuid, name } : []));
  const all = [...(attack?.card.targets ?? []), ...later];
  return all.filter(({ uuid }, index) => all.findIndex((other) => other.uuid === uuid) === index);
}

/** What the cards of one actor keep in sight. */
export function summariesBy(steps: readonly Step[], uuid: string): string {
  return joined(steps.filter(({ card }) => card.actor === uuid).map(({ view }) => view.summary));
}

/** `steps` start with the attack. One that missed outright may have no row for its target: its verdict then speaks. */
export function outcomeFor(steps: readonly Step[], { uuid, name }: ActorRef): TargetOutcome {
  const verdict = steps[0]?.view.verdict;
  const rows = steps.flatMap(({ view }) => view.rows?.filter((row) => row.uuid === uuid) ?? []);
  const texts = rows.length > 0 ? rows.map(({ text }) => text) : [verdict?.text];
  const hasMissed = rows.length === 0 && verdict?.tone === "failure";
  return {
    uuid,
    name: displayText(name),
    text: joined([...texts, summariesBy(steps, uuid)]),
    landed: hasMissed ? false : rows.find(({ landed }) => landed !== undefined)?.landed,
  };
}

/** "3 hit · 2 unharmed" */
export function tally(outcomes: readonly TargetOutcome[]): string {
  const hit = outcomes.filter(({ landed }) => landed === true).length;
  const spared = outcomes.filter(({ landed }) => landed === false).length;
  return joined([
    hit > 0 ? t("QUATUOR.block.hit", { count: hit }) : "",
    spared > 0 ? t("QUATUOR.block.spared", { count: spared }) : "",
  ]);
}
