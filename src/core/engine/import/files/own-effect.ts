/** An Active Effect in one of Quatuor's own exports. In play, one that is not understood just does nothing. */
import { flag } from "../../../rules/fields.ts";
import { folded } from "../../../rules/input.ts";
import { isObject, type JsonObject, valueAt } from "../../../rules/json.ts";
import { EFFECT_SCHEMA } from "../../active-effects/spec.ts";
import { SYSTEM } from "../../system.ts";
import type { Remark } from "../shapes.ts";
import { defaultedRemarks, misshapen, missing, readFields, readFlag, readText } from "./own-fields.ts";

const { name: _name, ...SETTINGS } = EFFECT_SCHEMA;
const SPEC_SCHEMA = { ...SETTINGS, isUnnamed: flag() };
/** What Quatuor writes among the flags of an effect that does nothing of its own. */
const OTHER_FLAGS = ["summons", "fromScores", "text"];

function readFlags(flags: unknown, name: string, remarks: Remark[]): JsonObject {
  if (!isObject(flags)) throw missing(name);
  const misspelt = Object.keys(flags).find((scope) => scope !== SYSTEM && folded(scope) === SYSTEM);
  if (misspelt) throw misshapen(`${name}.${misspelt}`);
  const own = flags[SYSTEM];
  if (own === undefined) return flags as JsonObject;
  if (!isObject(own)) throw misshapen(`${name}.${SYSTEM}`);
  if (own.effect === undefined) {
    const unknown = Object.keys(own).find((key) => !OTHER_FLAGS.includes(key));
    if (unknown !== undefined) throw misshapen(`${name}.${SYSTEM}.${unknown}`);
    return flags as JsonObject;
  }
  // A macro may have written only part of it, which plays all the same.
  const defaulted: string[] = [];
  const effect = readFields(SPEC_SCHEMA, own.effect, `${name}.${SYSTEM}.effect`, (path) => defaulted.push(path));
  remarks.push(...defaultedRemarks(name, defaulted));
  return { ...(flags as JsonObject), [SYSTEM]: { ...(own as JsonObject), effect } };
}

/** Foundry's own changes, where v13 and v14 keep them. */
function checkChanges(effect: object, name: string): void {
  for (const path of ["changes", "system.changes"]) {
    const changes = valueAt(effect, path);
    if (changes === undefined) continue;
    const areWhole = Array.isArray(changes) && changes.every((change) => typeof valueAt(change, "key") === "string");
    if (!areWhole) throw misshapen(`${name} › ${path}`);
  }
}

export function readEffect(effect: Record<string, unknown>, name: string, remarks: Remark[]): JsonObject {
  const { statuses, disabled, transfer, flags } = effect;
  if (!Array.isArray(statuses)) throw missing(`${name} › statuses`);
  if (transfer === undefined) throw missing(`${name} › transfer`);
  if (disabled === undefined) throw missing(`${name} › disabled`);
  checkChanges(effect, name);
  return {
    ...(effect as JsonObject),
    statuses: statuses.map((status) => readText(status, `${name} › statuses`)),
    disabled: readFlag(disabled, `${name} › disabled`),
    transfer: readFlag(transfer, `${name} › transfer`),
    flags: readFlags(flags, `${name} › flags`, remarks),
  };
}
