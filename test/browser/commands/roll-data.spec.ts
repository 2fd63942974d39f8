import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { expect, test } from "../support/table.ts";

/** An actor's scores and one skill, then what each name must give. */
const CASES = {
  chiaroscuro: {
    system: { characteristics: { agilite: 7 } },
    skill: { type: "chiaroscuroSkill", system: { rank: 2 } },
    names: { agilite: 7, "characteristics.agilite": 7 },
    skillValue: 2,
  },
  nadir: {
    system: { traits: { vigueur: 7 } },
    skill: { type: "nadirSkill", system: { first: "corps", second: "vigueur", mastery: 1 } },
    names: { vigueur: 7, corps: 16 },
    skillValue: 24,
  },
  prophecy: {
    system: { characteristics: { strength: 7 }, attributes: { physical: 6 }, luck: { value: 2, max: 3 } },
    skill: { type: "prophecySkill", system: { value: 4 } },
    names: { strength: 7, force: 7, physique: 6, "luck.value": 2 },
    skillValue: 4,
  },
  loss: {
    system: { traits: { agility: 7 }, virtues: { honour: 6 }, chant: { life: { score: 3 } } },
    skill: { type: "lossSkill", system: { score: 5 } },
    names: { agility: 7, agilite: 7, honneur: 6, "chant.life.score": 3 },
    skillValue: 5,
  },
};

test("/r reads the speaker's scores and skills by their short names, in every game", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss", language: "fr" })).join("gm");
  for (const id of GAME_IDS) {
    const { system, skill, names, skillValue } = entryFor(id, CASES, "CASES in roll-data.spec.ts");
    const items = [{ ...skill, name: "Tir à l’arc", system: { ...skill.system, slug: "longBow" } }];
    const actor = await gm.createActor({ type: `${id}Character`, system, items });
    await gm.select((await gm.placeToken(actor)).token);
    const skillNames = { longBow: skillValue, tiralarc: skillValue, "skills.tiralarc": skillValue };
    for (const [name, value] of Object.entries({ ...names, ...skillNames })) {
      const count = await gm.messages.count();
      await gm.queueDice(1);
      await gm.page.locator("#chat-message").fill(`/r 1d10 + @${name}`);
      await gm.page.locator("#chat-message").press("Enter");
      await expect(gm.messages.nth(count).locator(".dice-total"), `${id}: @${name}`).toHaveText(String(1 + value));
    }
  }
});
