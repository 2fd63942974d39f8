import { gaugePoolsOf } from "../engine/gauges/pools.ts";
import { inBothLanguages } from "../engine/pack-texts.ts";
import { displayText } from "../engine/text.ts";
import { folded } from "../rules/input.ts";
import type { ActorModel, NamedValue } from "./actor-model.ts";

/** Each value under its ASCII id and under its name. An id wins over a name, and otherwise the first of two. */
function byName(values: readonly NamedValue[]): Record<string, number> {
  const ids = values.map(({ ref, value }) => [ref, value] as const);
  const names = values.map(({ label, value }) => [folded(displayText(label)), value] as const);
  return Object.fromEntries([...ids, ...names].filter(([name]) => /^\w+$/.test(name)).toReversed());
}

/** What `@` can name in a dice formula: any path under `system`, then scores and skills by their short names, in either language for a skill. */
export function rollDataOf(actor: ActorModel): Record<string, unknown> {
  const skillValues = actor.skillValues();
  const translated = skillValues.flatMap((skill) =>
    inBothLanguages(actor.type, skill.label).map((label) => ({ ...skill, label })),
  );
  const skills = byName([...skillValues, ...translated]);
  const gauges = byName(gaugePoolsOf(actor).map(({ path, label, value }) => ({ ref: path, label, value })));
  return { ...skills, ...byName(actor.scoreValues()), skills, gauges, ...Object.fromEntries(Object.entries(actor)) };
}
