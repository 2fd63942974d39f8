import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { attack, chatOf, firstRollable, landBlow, openOffers, stage, weaponOf } from "./stage.ts";

/** The dialog of the hero's attack on an NPC whose main scores all have this value. */
async function attackDialog(game, score, wearsArmour) {
  const scene = stage(game);
  const { owner, table, facts, hero, foe } = scene;
  const npc = table.actor(foe);
  const [group] = facts.score.split(".");
  for (const key of Object.keys(npc.system._source[group])) npc.update({ [`${group}.${key}`]: score });
  // An NPC that does not react sets the attack's threshold from its own scores.
  if ("reacts" in npc.system._source) npc.update({ reacts: false });
  for (const item of npc.items) {
    if (item.type.endsWith("Armour")) item.update({ equipped: wearsArmour });
  }
  expect(table.read(foe, facts.score)).toBe(score);
  const dialog = await owner.target(foe).openRoll(hero, weaponOf(scene, hero));
  expect(dialog.text).toContain(npc.token.name);
  return dialog.view;
}

const rowTexts = (seat, card) => seat.card(card).rows.map(({ name, text }) => `${name} ${text}`);

for (const game of GAMES) {
  describe(game.id, () => {
    test("an attack's dialog tells nothing of its target's scores or armour", async () => {
      expect(await attackDialog(game, 3, true)).toEqual(await attackDialog(game, 9, false));
    });

    test("an NPC's test shows its scores to the GM alone", async () => {
      const scene = stage(game);
      const { gm, owner, foe } = scene;
      const card = await gm.roll(foe, firstRollable(scene, foe));
      // A game adds the scores to the dice, or else draws the number to beat from them.
      const scoresShownTo = (seat) => (gm.card(card).sum ? seat.card(card).sum : seat.card(card).target?.value);
      expect(scoresShownTo(gm)).toMatch(/\d/);
      expect(owner.card(card).total).toMatch(/\d/);
      expect(scoresShownTo(owner)).toBeFalsy();
    });

    test("only the GM reads how much an NPC was hurt", async () => {
      const scene = stage(game);
      const { gm, owner, hero, foe } = scene;
      const damage = await landBlow(scene, await attack(scene, owner, hero, foe));
      await gm.take(damage, "apply");
      expect(rowTexts(gm, damage)).toEqual([expect.stringMatching(/\d/)]);
      expect(rowTexts(owner, damage)).toEqual([expect.not.stringMatching(/\d/)]);
    });

    test("cards call an NPC by its token's name and a hidden one by none, yet its attack can be answered", async () => {
      const scene = stage(game);
      const { gm, owner, table, facts, hero, foe } = scene;
      table.actor(foe).name = "Truename";
      const lurker = scene.enter(facts.foe, [], { hidden: true, name: "Lurker" });
      await gm.take(await landBlow(scene, await attack(scene, owner, hero, foe)), "apply");
      await gm.roll(foe, firstRollable(scene, foe));
      const ambush = await attack(scene, gm, lurker, hero);

      expect(openOffers(owner, ambush)).toContain("pass");
      const chat = JSON.stringify(chatOf(scene, owner));
      expect(chat).toContain(table.actor(foe).token.name);
      expect(chat).not.toMatch(/Truename|Lurker/);
    });
  });
}
