import type { ActorState } from "../../engine/actors/actor.ts";
import type { Ware } from "../../engine/advancement/wares.ts";
import type { World } from "../../engine/world.ts";
import type { PriceScale } from "../../rules/price-words.ts";

/** A kind of thing that has one price rule. Its title is `<GAME>.advance.<id>.name`, and it may have a `.hint`. */
export interface PriceKind {
  id: string;
  /** "level" when left out. */
  scale?: PriceScale;
  /** On the "listed" scale: the key that names the book's number. */
  listed?: string;
  /** How the preview of a price names a level, when its number would not do. */
  levelName?(level: number): string;
  /** How many levels there are, where `levelName` can name no more. */
  levels?: number;
  /** The wares that are still at 0 are many, and are folded away. */
  foldsFirstLevel?: boolean;
}

/** The test that a click on a score's name would open, with nothing declared. */
export interface UsualTest {
  /** A key of `lang/`, or text. */
  name: string;
  /** The usual one, then those to show when the purchase changes nothing there. */
  difficulties: readonly number[];
  odds(difficulty: number, isBought: boolean): number;
}

/** How a game's advancement is shown. It loads with the game's sheets. */
export interface AdvancementView<Actor extends ActorState = ActorState> {
  kinds: PriceKind[];
  /** Undefined for a ware that no test reads. */
  usualTest?(world: World, actor: Actor, ware: Ware): UsualTest | undefined;
}
