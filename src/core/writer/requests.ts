import type { Party, Veil } from "../cards/types.ts";
import { type Mode, MODES } from "../foundry/generation.ts";
import type { Bag } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";

interface Asked {
  /** Picked by the requester, so that a repeat can be recognised. */
  id: string;
  /** The actor acted for; blank for the GM. */
  actor: string;
  /** It was sent before, so an earlier try may have left something behind. */
  repeat?: true;
}

export interface PostRequest extends Asked {
  op: "post";
  type: string;
  data: object;
  /** The evaluated Roll as JSON; blank when the card has no dice. */
  roll: string;
  targets: Party["uuid"][];
  /** Blank to take the audience of the card answered. */
  mode: Mode | "";
  veil: Veil;
  answers: string;
  slot: string;
}

export interface MoveRequest extends Asked {
  op: "move";
  card: string;
  /** How many requests the card had taken when the user clicked. */
  revision: number;
  offer: string;
  input: Bag;
  faces: number[];
}

export interface DeedRequest extends Asked {
  op: "deed";
  deed: string;
  input: Bag;
}

/** With no GM, asks a card's author to store what another owner of its actor has settled. */
export interface StoreRequest extends Asked {
  op: "store";
  card: string;
  system: object;
}

export type Request = PostRequest | MoveRequest | DeedRequest | StoreRequest;

type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText: Check = (value) => typeof value === "string";
const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

const SHAPES: Record<Request["op"], Record<string, Check>> = {
  post: {
    type: isText,
    data: isObject,
    roll: isText,
    targets: listOf(isText),
    mode: oneOf("", ...MODES),
    veil: oneOf("", "difficulty", "result"),
    answers: isText,
    slot: isText,
  },
  move: { card: isText, revision: Number.isInteger, offer: isText, input: isObject, faces: listOf(Number.isInteger) },
  deed: { deed: isText, input: isObject },
  store: { card: isText, system: isObject },
};

const LONGEST = 25 * LIMITS.text;

/** Checks the shape of what came over the socket. Rights and rules are checked where it is carried out. */
export function readRequest(sent: unknown): Request {
  if (isObject(sent) && typeof sent.op === "string" && Object.hasOwn(SHAPES, sent.op)) {
    const shape = { actor: isText, ...SHAPES[sent.op as Request["op"]] };
    const hasId = typeof sent.id === "string" && /^[a-zA-Z0-9]{16}$/.test(sent.id);
    const fits = Object.entries(shape).every(([key, check]) => check(sent[key]));
    if (hasId && fits && JSON.stringify(sent).length <= LONGEST) return sent as unknown as Request;
  }
  throw new Refusal("QUATUOR.refuse.malformed");
}
