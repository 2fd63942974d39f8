import { cardKind, cardType, moveOffer, moveType } from "../../../src/core/engine/index.ts";
import { phrase } from "../../../src/core/rules/index.ts";
import { GAMES } from "../../support/games.ts";
import { stage } from "./stage.ts";

// The two files that decide secrecy know no game, so they are tested with cards of no game.

const label = phrase("QUATUOR.dialog.roll");

/** A card with a die, that fills every field of a view and has an offer of each sort. */
const ROLL = cardKind(cardType("roll", {}), {
  dice: () => ({ count: 1, sides: 10 }),
  view: (card) => ({
    title: "Climbing",
    subtitle: "A wall",
    declared: ["In the dark"],
    dice: [{ face: 7, sides: 10 }],
    parts: [{ label: "Skill", value: 3 }],
    total: 10,
    target: { label: "Difficulty", value: 9, private: card.targets[0]?.uuid },
    verdict: { tone: "success", text: "Success" },
    outcome: ["Over the wall"],
    rows: [{ name: "Guard", text: "sees nothing" }],
    html: "<p>Well done.</p>",
  }),
  offers: () => [
    moveOffer(moveType("spend", {}), { label, veiled: "spend" }),
    moveOffer(moveType("keepDie", {}), { label, veiled: "always" }),
    moveOffer(moveType("follow", {}), { label }),
  ],
});

const NOTE = cardKind(cardType("note", {}), { view: () => ({ title: "A note" }) });

/** A table that knows the cards "roll" and "note", and has a hidden NPC. Any game will do for its actors. */
export function secrecyTable() {
  const scene = stage(GAMES[0]);
  const { world } = scene.table;
  const kinds = { roll: ROLL, note: NOTE };
  Object.assign(world, { kindOf: (type) => kinds[type] });
  return { ...scene, world, lurker: scene.enter(scene.facts.foe, [], { hidden: true }) };
}
