import { count, flag, group, html, integer, jsonObject, keyed, list, type Schema, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Mark } from "../../rules/turns.ts";
import { type AppliedChange, type Change, changesTo } from "./changes.ts";

/** What one effect or command really changed on an actor. */
export interface Receipt {
  key: string;
  /** The request that made it, and the one that undid it, if any. */
  request: string;
  undoneBy: string;
  /** The user who undid it. */
  undoer: string;
  user: string;
  time: number;
  /** The card it comes from; blank for a command. */
  card: string;
  label: string;
  note: string;
  done: AppliedChange[];
}

export interface ExperienceEntry {
  id: string;
  label: string;
  /** Positive when earned, negative when spent. */
  amount: number;
  /** What a refund takes back. */
  refund: Change[];
}

export interface StoredMark extends Mark {
  id: string;
  combat: string;
  /** The UUID of the actor that made it, so that a copy does not inherit its turns. Blank on marks of release 1.0. */
  actor?: string;
}

/** A pool as it was before an edit lowered its maximum to its value or below. */
export interface CappedPool {
  path: string;
  value: number;
  max: number;
}

/** What the actors of every game store. */
export interface CommonActorData {
  notes: string;
  creating: boolean;
  keptByGm: boolean;
  adjustments: Record<string, number>;
  experience: ExperienceEntry[];
  marks: StoredMark[];
  cappedPools: CappedPool[];
  receipts: Receipt[];
}

export const COMMON_ACTOR_SCHEMA: Schema<CommonActorData> = {
  notes: html(),
  creating: flag(),
  keptByGm: flag(),
  adjustments: keyed(integer()),
  experience: list(
    group<ExperienceEntry>({
      id: text(),
      label: text(),
      amount: integer(0, -LIMITS.experience, LIMITS.experience),
      refund: list(jsonObject<Change>()),
    }),
  ),
  marks: list(
    group<StoredMark>({
      id: text(),
      actor: text(),
      combat: text(),
      round: count(0, LIMITS.experience),
      kind: text(),
      value: integer(0, -LIMITS.experience, LIMITS.experience),
      note: text(),
    }),
  ),
  cappedPools: list(group<CappedPool>({ path: text(), value: integer(), max: integer() })),
  receipts: list(
    group<Receipt>({
      key: text(),
      request: text(),
      undoneBy: text(),
      undoer: text(),
      user: text(),
      time: count(0, Number.MAX_SAFE_INTEGER),
      card: text(),
      label: text(),
      note: text(),
      done: list(jsonObject<AppliedChange>()),
    }),
  ),
};

export const commonChange = changesTo<CommonActorData>();
