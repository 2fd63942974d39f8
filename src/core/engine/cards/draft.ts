import type { Phrase } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { MessageMode } from "../forms/roll-options.ts";
import type { CardType, Veil } from "./card.ts";

export interface DraftOptions {
  targets?: ActorRef[] | undefined;
  /** By default the mode picked under the chat log or, for an answer, the audience of the card it answers. */
  mode?: MessageMode | undefined;
  veil?: Veil | undefined;
  /** Warnings that the dialog showed, for the card to repeat. */
  notices?: Phrase[] | undefined;
  /** For initiative: the id of the combat that it is rolled for. */
  combat?: string;
  /** The id of the clock button that posts it, which ends the effects that last until then. */
  clock?: string;
  /** It is what an effect does at the end of this round of `combat`. */
  upkeepOf?: number;
  /** The actor's own answer, posted next. If that fails, the card's offer for the slot is still there to take. */
  sequel?: { slot: string; draft: Draft };
}

/** A card about to be posted. */
export interface Draft extends DraftOptions {
  /** The name of its `CardType`. */
  type: string;
  data: object;
}

export function draftOf<Data extends object>(type: CardType<Data>, data: NoInfer<Data>, options?: DraftOptions): Draft {
  return { type: type.name, data, ...options };
}
