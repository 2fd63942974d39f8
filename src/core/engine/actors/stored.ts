import { type Coins, MOST_COINS } from "../../rules/coins.ts";
import {
  count,
  flag,
  group,
  html,
  integer,
  jsonObject,
  keyed,
  labelled,
  list,
  type Schema,
  text,
} from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Mark } from "../../rules/turns.ts";
import type { Countdown } from "../active-effects/state.ts";
import { GAUGE, type Gauge } from "../gauges/gauge.ts";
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

/** A receipt in its slot of the log. */
export interface FiledReceipt {
  /** The id of the unlinked token that it was filed for; blank on a world actor. */
  token: string;
  order: number;
  receipt: Receipt;
}

export interface ItemUpdate {
  _id: string;
  system: object;
}

/** A write to an actor, which stands only if its card then took the request. */
export interface CardWrite {
  actor: string;
  request: string;
  card: string;
  /** The id of the user whose browser made it. */
  writer: string;
  /** An unlinked token's items are written afterwards. These updates put them back, whether they were or not. */
  itemsBefore: ItemUpdate[];
}

export interface ExperienceEntry {
  id: string;
  label: string;
  /** Positive when earned, negative when spent. */
  amount: number;
  /** What a refund takes back. */
  refund: Change[];
  /** The GM had set no price, so the buyer typed it. */
  isAgreed?: boolean;
  /** Who wrote the line, and when. Release 1.0 kept neither. */
  user?: string;
  time?: number;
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
  /** By an item's id, or the name of a roll. An item that is gone stays, so that undoing its loss brings it back starred. */
  favourites: Record<string, boolean>;
  adjustments: Record<string, number>;
  experience: ExperienceEntry[];
  /** A coin that it has never held has no entry. */
  purse: Coins;
  marks: StoredMark[];
  cappedPools: CappedPool[];
  countdowns: Countdown[];
  ownGauges: Gauge[];
  /** By the gauge's id. One that has never moved has none. */
  gaugeValues: Record<string, number>;
  /** By track, the days of rest that have not yet been enough to heal anything. */
  restedDays: Record<string, number>;
  /** The log, oldest first. Release 1.0 stored it here; it moves to `log` at the actor's next change. */
  receipts: Receipt[];
  /** Each slot is a list of one or none, since Foundry would merge an object with what it replaces. */
  log: Record<string, FiledReceipt[]>;
  /** The latest logged write, if it came from a card. A list of one or none, too. */
  lastCardWrite: CardWrite[];
  /** It is a copy of someone who had a log. */
  wasPlayed: boolean;
}

const RECEIPT = group<Receipt>({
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
});

export const COMMON_ACTOR_SCHEMA: Schema<CommonActorData> = {
  notes: html(),
  creating: flag(),
  keptByGm: flag(),
  favourites: keyed(flag()),
  adjustments: keyed(integer()),
  experience: list(
    group<ExperienceEntry>({
      id: text(),
      label: text(),
      amount: integer(0, -LIMITS.experience, LIMITS.experience),
      refund: list(jsonObject<Change>()),
      isAgreed: flag(),
      user: text(),
      time: count(0, Number.MAX_SAFE_INTEGER),
    }),
  ),
  purse: keyed(labelled("QUATUOR.purse.title", count(0, MOST_COINS))),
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
  countdowns: list(
    group<Countdown>({ id: text(), spent: count(), combat: text(), round: count(0, LIMITS.experience) }),
  ),
  ownGauges: list(GAUGE),
  gaugeValues: keyed(count()),
  restedDays: keyed(count()),
  receipts: list(RECEIPT),
  log: keyed(list(group<FiledReceipt>({ token: text(), order: count(0, Number.MAX_SAFE_INTEGER), receipt: RECEIPT }))),
  lastCardWrite: list(
    group<CardWrite>({
      actor: text(),
      request: text(),
      card: text(),
      writer: text(),
      itemsBefore: list(jsonObject<ItemUpdate>()),
    }),
  ),
  wasPlayed: flag(),
};

export const commonChange = changesTo<CommonActorData>();
