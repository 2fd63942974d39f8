/** The one card by which coins and goods change hands: a gift, loot, a split. */
import type { Coins } from "../../rules/coins.ts";
import { choice, count, flag, group, integer, jsonObject, labelled, list, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { noteField } from "../actors/common-commands.ts";
import { cardType } from "../cards/card.ts";
import { type Draft, draftOf } from "../cards/draft.ts";
import type { Counted } from "./coinage.ts";
import { COINS } from "./purse.ts";

const PURPOSES = ["gift", "loot", "split"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** What one actor is asked to pass to another, by their UUIDs. */
export interface Handover {
  from: string;
  to: string;
  coins: Coins;
  items: { id: string; quantity: number }[];
}

/** A handover as the card tells it, by name. */
export interface TransferLine {
  from: string;
  to: string;
  goods: Counted[];
}

/** All that the transfer does to one actor. */
export interface Side extends ActorRef {
  changes: Change[];
}

export interface Transfer {
  purpose: Purpose;
  note: string;
  handovers: Handover[];
  /** These two are worked out by the writer, whatever was sent. */
  lines: TransferLine[];
  sides: Side[];
}

export const TRANSFER = cardType<Transfer>("transfer", {
  purpose: choice(PURPOSES),
  note: noteField(),
  handovers: list(
    group<Handover>({
      from: text(),
      to: text(),
      coins: COINS,
      items: list(group({ id: text(), quantity: labelled("QUATUOR.transfer.quantity", integer(1, 1)) })),
    }),
  ),
  lines: list(
    group<TransferLine>({
      from: text(),
      to: text(),
      goods: list(group<Counted>({ name: text(), count: count(0, LIMITS.experience), isCoin: flag() })),
    }),
  ),
  sides: list(group<Side>({ uuid: text(), name: text(), changes: list(jsonObject<Change>()) })),
});

/** Whoever posts it must own every giver. */
export function transferDraft(purpose: Purpose, handovers: Handover[], note = ""): Draft {
  const targets = handovers.map(({ to }) => ({ uuid: to, name: "" }));
  return draftOf(TRANSFER, { purpose, note, handovers, lines: [], sides: [] }, { targets });
}
