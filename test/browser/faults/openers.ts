import type { GameId } from "../support/cast.ts";
import { FACTS } from "./games.ts";

/** A way for the hero to post a card: a roll through the API, or a button of the sheet. */
export interface Opener {
  ref?: string;
  button?: string;
  declare?: object;
  /** It is aimed at the NPC. */
  aimed?: boolean;
  /** What the hero's data needs first. */
  system?: object;
}

const OWN_OPENERS: Record<GameId, Opener[]> = {
  chiaroscuro: [{ ref: "souffleDeGivre" }, { button: "learn" }, { button: "drink", system: { health: { value: 20 } } }],
  nadir: [],
  prophecy: [],
  loss: [{ button: "oppose", aimed: true }],
};

/** Declarations whose success or failure would move a pool or a bank, as well as a cost that is paid either way. */
const STAKES: Record<GameId, object> = {
  chiaroscuro: {},
  nadir: { destiny: true },
  prophecy: { mastery: 2 },
  loss: { raises: 1, inspirations: 1 },
};

export function openersOf(id: GameId): Opener[] {
  const { skill, weapon } = FACTS[id];
  const declare = STAKES[id];
  return [{ ref: skill, declare }, { ref: weapon, declare, aimed: true }, ...OWN_OPENERS[id], { button: "postItem" }];
}

/** Runs in a page: posts the opener's card for an actor. */
export async function open({ opener, actor, token, luck, options }) {
  const { ref, button, declare, aimed } = opener;
  for (const other of [...game.user.targets]) other.setTarget(false);
  if (aimed && token) fromUuidSync(token).object.setTarget(true, { releaseOthers: false });
  hands.dice(luck);
  if (button) {
    const sheet = await hands.open(actor);
    await hands.press(sheet, button);
    await sheet.close();
  } else {
    await game.system.api.roll(actor, ref, { skipDialog: true, declare, ...options });
  }
  if (game.messages.size === 0) throw new Error(`${ref} was refused: ${previewTable.notifications.at(-1)?.text}`);
  for (const other of [...game.user.targets]) other.setTarget(false);
}
