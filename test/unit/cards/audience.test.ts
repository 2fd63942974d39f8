import { describe, expect, test } from "vitest";
import { MESSAGE_MODES } from "../../../src/core/engine/forms/roll-options.ts";
import { audienceOf, revealedAudience } from "../../../src/core/engine/writes/audience.ts";
import { secrecyTable } from "./secrecy-table.ts";

const ALL = [];
const GMS = ["gm", "gm2"];
const GMS_AND_PLAYER = ["gm", "gm2", "player1"];

/** `actor` and `target` are "hero", "foe" or "lurker", and `answers` the mode and veil of the card answered. */
async function audienceFor(sender, { actor, target, answers, ...fields }: any) {
  const scene = secrecyTable();
  const request = {
    op: "post",
    id: "new",
    type: "roll",
    data: {},
    roll: "",
    veil: "",
    slot: "",
    actor: scene[actor] ?? "",
    targets: target ? [scene[target]] : [],
    answers: answers ? await postEarlier(scene, answers) : "",
    ...fields,
  };
  return audienceOf(scene.world, request, scene.world.user(sender));
}

async function postEarlier(scene, { by = "owner", actor = "hero", isRevealed = false, ...draft }) {
  const card = await scene[by].post(scene[actor], () => ({ type: "roll", data: {}, ...draft }));
  if (isRevealed) await scene.gm.take(card, "reveal");
  return card;
}

/** `look` is "plain", "blind" for a card kept from its author, or "unseen" for one that leaves no placeholder. */
function audience(whisper, look, veil) {
  return { whisper, blind: look === "blind", unseen: look === "unseen", veil };
}

/** Each row: the mode, who is sent the card, its look, then its veil without and with a hidden difficulty. */
function checkModes(title, sender, request, rows) {
  describe(title, () => {
    test("every mode has its row", () => {
      expect(rows.map(([mode]) => mode).toSorted()).toEqual(MESSAGE_MODES.toSorted());
    });
    test.each(rows)("in mode %s it goes to %j, %s", async (mode, whisper, look, veil, veilIfHidden) => {
      expect(await audienceFor(sender, { ...request, mode })).toEqual(audience(whisper, look, veil));
      const hidden = await audienceFor(sender, { ...request, mode, veil: "difficulty" });
      expect(hidden).toEqual(audience(whisper, look, veilIfHidden));
    });
  });
}

const PLAYER = [
  ["public", ALL, "plain", "", "difficulty"],
  ["gm", GMS, "plain", "", "difficulty"],
  ["blind", GMS, "blind", "result", "result"],
  ["self", ["player1"], "plain", "", "difficulty"],
  ["unseen", GMS_AND_PLAYER, "unseen", "", "difficulty"],
];

const GM_ALONE = [
  ["public", ALL, "plain", "", "difficulty"],
  ["gm", GMS, "plain", "", "difficulty"],
  ["blind", GMS, "plain", "", "difficulty"],
  ["self", ["gm"], "plain", "", "difficulty"],
  ["unseen", GMS, "unseen", "", "difficulty"],
];

const GM_FOR_CHARACTER = [
  ["public", ALL, "plain", "", "difficulty"],
  ["gm", GMS, "plain", "result", "result"],
  ["blind", GMS, "plain", "result", "result"],
  ["self", ["gm"], "plain", "result", "result"],
  ["unseen", GMS, "unseen", "result", "result"],
];

const GM_AT_CHARACTER = [
  ["public", ALL, "plain", "", "difficulty"],
  ["gm", GMS, "plain", "result", "difficulty"],
  ["blind", GMS, "plain", "result", "difficulty"],
  ["self", ["gm"], "plain", "result", "difficulty"],
  ["unseen", GMS, "unseen", "result", "difficulty"],
];

const GM_ANSWER_FOR_CHARACTER = [
  ["public", ALL, "plain", "", "difficulty"],
  ["gm", GMS, "plain", "", "difficulty"],
  ["blind", GMS, "plain", "result", "result"],
  ["self", ["gm"], "plain", "", "difficulty"],
  ["unseen", GMS, "unseen", "", "difficulty"],
];

const GM_FOR_HIDDEN_NPC = [
  ["public", GMS, "unseen", "", "difficulty"],
  ["gm", GMS, "unseen", "", "difficulty"],
  ["blind", GMS, "unseen", "", "difficulty"],
  ["self", GMS, "unseen", "", "difficulty"],
  ["unseen", GMS, "unseen", "", "difficulty"],
];

const PLAYER_FOR_HIDDEN_NPC = [
  ["public", GMS_AND_PLAYER, "unseen", "", "difficulty"],
  ["gm", GMS_AND_PLAYER, "unseen", "", "difficulty"],
  ["blind", GMS_AND_PLAYER, "unseen", "", "difficulty"],
  ["self", GMS_AND_PLAYER, "unseen", "", "difficulty"],
  ["unseen", GMS_AND_PLAYER, "unseen", "", "difficulty"],
];

const answers = { mode: "public" };

checkModes("a player's roll", "player1", { actor: "hero" }, PLAYER);
checkModes("a player's roll at an NPC", "player1", { actor: "hero", target: "foe" }, PLAYER);
checkModes("a player's answer", "player1", { actor: "hero", answers }, PLAYER);
checkModes("a player's roll for a hidden NPC", "player1", { actor: "lurker" }, PLAYER_FOR_HIDDEN_NPC);
checkModes("the GM's roll for an NPC", "gm", { actor: "foe" }, GM_ALONE);
checkModes("the GM's roll for an NPC at another", "gm", { actor: "foe", target: "lurker" }, GM_ALONE);
checkModes("the GM's roll for an NPC at a character", "gm", { actor: "foe", target: "hero" }, GM_AT_CHARACTER);
checkModes("the GM's roll for a character", "gm", { actor: "hero" }, GM_FOR_CHARACTER);
checkModes("the GM's card with no dice for a character", "gm", { actor: "hero", type: "note" }, GM_ALONE);
checkModes("the GM's answer for an NPC", "gm", { actor: "foe", answers }, GM_ALONE);
checkModes("the GM's answer for a character", "gm", { actor: "hero", answers }, GM_ANSWER_FOR_CHARACTER);
checkModes("a hidden NPC's roll", "gm", { actor: "lurker" }, GM_FOR_HIDDEN_NPC);
checkModes("a hidden NPC's roll at a character", "gm", { actor: "lurker", target: "hero" }, GM_AT_CHARACTER);
checkModes("a hidden NPC's answer", "gm", { actor: "lurker", answers }, GM_ALONE);

describe.each(["gm", "player2"])("an answer by %s with no mode of its own", (sender) => {
  test.each([
    [{ mode: "public" }, ALL, "plain"],
    [{ mode: "gm" }, GMS_AND_PLAYER, "unseen"],
    [{ mode: "self" }, ["player1"], "unseen"],
    [{ mode: "unseen" }, GMS_AND_PLAYER, "unseen"],
    [{ mode: "blind" }, GMS, "unseen"],
    [{ mode: "blind", isRevealed: true }, GMS_AND_PLAYER, "unseen"],
    [{ mode: "public", veil: "difficulty" }, GMS, "unseen"],
    [{ mode: "public", veil: "difficulty", isRevealed: true }, ALL, "plain"],
    [{ mode: "gm", by: "gm", actor: "foe" }, GMS, "unseen"],
    [{ mode: "self", by: "gm", actor: "foe" }, ["gm"], "unseen"],
  ])("to %j goes to %j, %s", async (answers, whisper, look) => {
    for (const veil of ["", "difficulty"]) {
      const found = await audienceFor(sender, { actor: "friend", mode: "", answers, veil });
      expect(found).toEqual(audience(whisper, look, veil));
    }
  });
});

test("a character whose token is hidden still rolls in public", () => {
  const { world, table, hero } = secrecyTable();
  table.actor(hero).token.hidden = true;
  const request: any = { type: "roll", actor: hero, targets: [], answers: "", mode: "public", veil: "" };
  expect(audienceOf(world, request, world.user("player1"))).toEqual(audience(ALL, "plain", ""));
});

test.each([
  [{ mode: "blind" }, GMS_AND_PLAYER],
  [{ mode: "gm", by: "gm" }, GMS_AND_PLAYER],
  [{ mode: "self", by: "gm" }, GMS_AND_PLAYER],
  [{ mode: "unseen", by: "gm" }, GMS_AND_PLAYER],
  [{ mode: "self", by: "gm", actor: "foe" }, GMS],
])("revealed, the card %j goes to %j and is no longer blind", async (posted, whisper) => {
  const scene = secrecyTable();
  const card = scene.table.card(await postEarlier(scene, posted));
  expect(revealedAudience(scene.world, card)).toEqual({ whisper, blind: false });
});
