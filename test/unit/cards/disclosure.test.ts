import { describe, expect, test } from "vitest";
import { disclosedOffers, disclosedView, disclosureOf } from "../../../src/core/engine/cards/disclosure.ts";
import { secrecyTable } from "./secrecy-table.ts";

/** Posts a roll, has the GM make a move on it, and gives what a seat is told of it. */
async function post({ by = "owner", actor = "hero", target = "", move = "", ...draft }) {
  const scene = secrecyTable();
  const { world, table } = scene;
  const targets = target ? [{ uuid: scene[target], name: "Target" }] : [];
  const notices = [{ key: "QUATUOR.skill.unlinked" }];
  const id = await scene[by].post(scene[actor], () => ({ type: "roll", data: {}, targets, notices, ...draft }));
  if (move) await scene.gm.take(id, move);
  const card = table.card(id);
  return {
    ...scene,
    levelFor: (seat) => disclosureOf(world, card, scene[seat].client.viewer),
    viewFor: (seat) => disclosedView(world, card, scene[seat].client.viewer),
    offersFor: (seat) => disclosedOffers(world, card, scene[seat].client.viewer).map((offer) => offer.id),
  };
}

describe("how much of a card each user is shown", () => {
  // The card, then the level of the GM, of the hero's owner and of another player.
  test.each([
    [{ mode: "public" }, "everything", "everything", "everything"],
    [{ mode: "gm" }, "everything", "everything", "nothing"],
    [{ mode: "self" }, "nothing", "everything", "nothing"],
    [{ mode: "unseen" }, "everything", "everything", "nothing"],
    [{ mode: "blind" }, "everything", "title", "nothing"],
    [{ mode: "blind", move: "offerSpend" }, "everything", "title", "nothing"],
    [{ mode: "blind", move: "close" }, "everything", "title", "nothing"],
    [{ mode: "blind", move: "reveal" }, "everything", "everything", "nothing"],
    [{ mode: "public", veil: "result" }, "everything", "title", "title"],
    [{ mode: "public", veil: "difficulty" }, "everything", "roll", "roll"],
    [{ mode: "public", veil: "difficulty", move: "close" }, "everything", "roll", "roll"],
    [{ mode: "public", veil: "difficulty", move: "reveal" }, "everything", "everything", "everything"],
    [{ mode: "gm", veil: "difficulty" }, "everything", "roll", "nothing"],
    [{ mode: "blind", veil: "difficulty" }, "everything", "title", "nothing"],
    [{ by: "gm", mode: "public" }, "everything", "everything", "everything"],
    [{ by: "gm", mode: "gm" }, "everything", "nothing", "nothing"],
    [{ by: "gm", mode: "self" }, "everything", "nothing", "nothing"],
    [{ by: "gm", mode: "unseen" }, "everything", "nothing", "nothing"],
    [{ by: "gm", mode: "blind" }, "everything", "nothing", "nothing"],
    [{ by: "gm", mode: "blind", move: "offerSpend" }, "everything", "title", "nothing"],
    [{ by: "gm", mode: "blind", move: "close" }, "everything", "nothing", "nothing"],
    [{ by: "gm", mode: "blind", move: "reveal" }, "everything", "everything", "nothing"],
    [{ by: "gm", actor: "foe", mode: "public" }, "everything", "everything", "everything"],
    [{ by: "gm", actor: "foe", mode: "gm", target: "hero" }, "everything", "nothing", "nothing"],
    [{ by: "gm", actor: "lurker", mode: "public" }, "everything", "nothing", "nothing"],
    [{ by: "gm", actor: "lurker", mode: "public", target: "hero" }, "everything", "everything", "everything"],
  ])("%j: %s, %s, %s", async (card, ...levels) => {
    const { levelFor } = await post(card);
    expect([levelFor("gm"), levelFor("owner"), levelFor("bystander")]).toEqual(levels);
  });
});

describe("what each level keeps", () => {
  const TITLE = ["title", "subtitle"];
  const ROLL = [...TITLE, "declared", "notices", "dice", "parts", "total"];
  const EVERYTHING = [...ROLL, "target", "verdict", "outcome", "rows", "html"];

  test.each([
    [{ mode: "blind" }, TITLE],
    [{ mode: "public", veil: "difficulty" }, ROLL],
    [{ mode: "public" }, EVERYTHING],
  ])("the owner of %j gets %j", async (card, fields) => {
    const { viewFor } = await post(card);
    const whole = viewFor("gm");
    expect(Object.keys(whole).sort()).toEqual(EVERYTHING.toSorted());
    expect(viewFor("owner")).toEqual(Object.fromEntries(fields.map((field) => [field, whole[field]])));
  });

  test("someone else's private card does not even show its title", async () => {
    const { viewFor } = await post({ mode: "gm" });
    expect(viewFor("bystander")).toEqual({ title: expect.stringMatching(/private/i) });
  });
});

describe("an NPC's scores", () => {
  // The card, who looks, what else holds, then whether they see its bonuses and its difficulty.
  test.each([
    [{ actor: "foe" }, "gm", "", true, true],
    [{ actor: "foe" }, "owner", "", false, true],
    [{ actor: "foe" }, "owner", "they own the NPC", true, true],
    [{ actor: "foe" }, "owner", "the world shows scores", true, true],
    [{ actor: "foe" }, "owner", "the NPC is gone", false, true],
    [{ actor: "foe", veil: "difficulty" }, "owner", "", false, false],
    [{ actor: "hero", target: "foe" }, "gm", "", true, true],
    [{ actor: "hero", target: "foe" }, "owner", "", true, false],
    [{ actor: "hero", target: "foe" }, "owner", "they own the NPC", true, true],
    [{ actor: "hero", target: "foe" }, "owner", "the world shows scores", true, true],
    [{ actor: "hero", target: "foe" }, "owner", "the NPC is gone", true, false],
    [{ actor: "hero", target: "friend" }, "owner", "", true, true],
    [{ actor: "hero" }, "bystander", "", true, true],
  ])("%j for %s (%s): bonuses %s, difficulty %s", async (card, seat, circumstance, ...shown) => {
    const { viewFor, table, world, foe } = await post({ ...card, by: "gm", mode: "public" });
    if (circumstance === "they own the NPC") table.actor(foe).owners.add("player1");
    if (circumstance === "the world shows scores") world.showsNpcScores = true;
    if (circumstance === "the NPC is gone") table.deleteActor(foe);
    const { parts, target } = viewFor(seat);
    expect([parts.length > 0, target !== undefined]).toEqual(shown);
  });
});

describe("the buttons drawn", () => {
  test.each([
    [{ mode: "public" }, "owner", ["spend", "keepDie", "follow", "undo"]],
    [{ mode: "public" }, "bystander", []],
    [{ mode: "self" }, "gm", []],
    [{ mode: "public", veil: "difficulty" }, "owner", ["keepDie", "undo"]],
    [{ mode: "public", veil: "difficulty", move: "offerSpend" }, "owner", ["spend", "keepDie"]],
    [{ mode: "blind" }, "owner", ["undo"]],
    [{ mode: "blind" }, "gm", ["keepDie", "undo", "reveal", "offerSpend", "close"]],
    [{ mode: "blind", move: "offerSpend" }, "owner", ["spend"]],
    [{ mode: "blind", move: "close" }, "owner", []],
    [{ mode: "blind", move: "reveal" }, "owner", ["spend", "keepDie", "follow"]],
    [{ by: "gm", mode: "blind" }, "owner", []],
    [{ by: "gm", mode: "blind", move: "offerSpend" }, "owner", ["spend"]],
  ])("%j gives %s %j", async (card, seat, offers) => {
    const { offersFor } = await post(card);
    expect(offersFor(seat)).toEqual(offers);
  });
});
