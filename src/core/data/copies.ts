/** A copy of an actor has its scores, but not its log, which holds notes and the ids of users and cards. */
import type { CommonActorData } from "../engine/actors/stored.ts";
import { valueAt } from "../rules/json.ts";
import { actorModelOf } from "./actor-model.ts";

type History = Pick<CommonActorData, "receipts" | "log" | "lastCardWrite" | "marks" | "wasPlayed">;

function noHistory(wasPlayed: boolean): History {
  return { receipts: [], log: {}, lastCardWrite: [], marks: [], wasPlayed };
}

/** The data of an export, or of a copy into a compendium. */
export function withoutLog<Data extends object>(actor: Actor, data: Data): Data {
  const model = actorModelOf(actor);
  if (!model || !("system" in data)) return data;
  return { ...data, system: { ...(data.system as object), ...noHistory(model.hasBeenPlayed) } };
}

/** For an actor about to be created from another's data. */
export function dropCopiedLog(actor: Actor): void {
  const model = actorModelOf(actor);
  if (!model?.hasBeenPlayed) return;
  // An update is merged, so each slot is emptied by name.
  const log = Object.fromEntries(Object.keys(model.log).map((slot) => [slot, []]));
  actor.updateSource({ system: { ...noHistory(true), log } });
}

/** The same for a pasted token, whose actor's own data is in its delta. */
export function dropCopiedTokenLog(token: TokenDocument): void {
  const slots = Object.keys(valueAt(token, "_source.delta.system.log") ?? {});
  if (slots.length === 0 && !valueAt(token, "_source.delta.system.receipts.0")) return;
  const log = Object.fromEntries(slots.map((slot) => [slot, []]));
  const changes: object = { delta: { system: { ...noHistory(true), log } } };
  token.updateSource(changes);
}
