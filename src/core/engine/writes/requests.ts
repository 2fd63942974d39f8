import { isObject, type JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type Phrase, Refusal } from "../../rules/refusal.ts";
import { type Veil, VEILS } from "../cards/card.ts";
import { MESSAGE_MODES, type MessageMode } from "../forms/roll-options.ts";
import { DOCUMENT_ID } from "../system.ts";

interface BaseRequest {
  /** Picked by the requester, so that a repeat can be recognised. */
  id: string;
  /** The actor acted for; blank for the GM. */
  actor: string;
}

export interface PostRequest extends BaseRequest {
  op: "post";
  type: string;
  data: object;
  /** The evaluated Roll as JSON; blank when the card has no dice. */
  roll: string;
  /** Their UUIDs. */
  targets: string[];
  /** Blank to take the audience of the card answered. */
  mode: MessageMode | "";
  veil: Veil;
  /** This and `combat` are missing from a request of release 1.0. */
  notices?: Phrase[];
  /** For initiative: the id of the combat that it is rolled for. */
  combat?: string;
  /** As on a `Draft`. */
  clock?: string | undefined;
  upkeepOf?: number | undefined;
  answers: string;
  slot: string;
}

export interface MoveRequest extends BaseRequest {
  op: "move";
  card: string;
  /** How many requests the card had taken when the user clicked. */
  revision: number;
  offer: string;
  input: JsonObject;
  faces: number[];
}

/** Its `deed` is the name of the command. */
export interface CommandRequest extends BaseRequest {
  op: "deed";
  deed: string;
  input: object;
}

/** With no GM, asks a card's author to store what another owner of its actor has settled. */
export interface StoreRequest extends BaseRequest {
  op: "store";
  card: string;
  system: object;
}

export type WriteRequest = PostRequest | MoveRequest | CommandRequest | StoreRequest;

type Check = (value: unknown) => boolean;

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function orMissing(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function isPhrase(value: unknown): boolean {
  return isObject(value) && isText(value.key);
}

const SHAPES: Record<WriteRequest["op"], Record<string, Check>> = {
  post: {
    type: isText,
    data: isObject,
    roll: isText,
    targets: listOf(isText),
    mode: oneOf("", ...MESSAGE_MODES),
    veil: oneOf(...VEILS),
    notices: orMissing(listOf(isPhrase)),
    combat: orMissing(isText),
    clock: orMissing(isText),
    upkeepOf: orMissing(Number.isInteger),
    answers: isText,
    slot: isText,
  },
  move: { card: isText, revision: Number.isInteger, offer: isText, input: isObject, faces: listOf(Number.isInteger) },
  deed: { deed: isText, input: isObject },
  store: { card: isText, system: isObject },
};

const LONGEST_REQUEST = 25 * LIMITS.text;

function isRequest(sent: unknown): sent is WriteRequest {
  if (!isObject(sent) || typeof sent.id !== "string" || !DOCUMENT_ID.test(sent.id)) return false;
  const shape = Object.entries(SHAPES).find(([op]) => op === sent.op)?.[1];
  if (!shape || !isText(sent.actor)) return false;
  return Object.entries(shape).every(([key, check]) => check(sent[key]));
}

/** Checks the shape of what came over the socket. Rights and rules are checked when it is planned. */
export function readRequest(sent: unknown): WriteRequest {
  if (isRequest(sent) && JSON.stringify(sent).length <= LONGEST_REQUEST) return sent;
  throw new Refusal("QUATUOR.refuse.malformed");
}
