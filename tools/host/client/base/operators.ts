import { isPlain, type Data } from "../../shared/objects.ts";
import { onlyOn, session } from "./state.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Rewrites this generation's delete and replace operators as the `-=` and `==` keys that the server reads. */
export function toKeyOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) onlyOn(13, `The update key "${key}"`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? toKeyOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** The reverse, for the changes that hooks are shown. */
export function fromKeyOperators(changes: Data): Data {
  if (session.generation === 13) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlain(value) ? fromKeyOperators(value) : value];
  });
  return Object.fromEntries(entries);
}
