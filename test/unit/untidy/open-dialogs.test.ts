import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { attack, snapshotOf, stage } from "../cards/stage.ts";
import { refusalOf } from "../support/table.ts";
import { readingOf, untidyFactsOf } from "./facts.ts";
import { defenceOn } from "./scenes.ts";

async function openDefence(game) {
  const scene = stage(game);
  const { gm, owner, hero, foe } = scene;
  const blow = await attack(scene, gm, foe, hero);
  return { ...scene, blow, dialog: await owner.openOffer(blow, defenceOn(owner, blow)) };
}

describe.each(GAMES)("$id", (game) => {
  const { test: skillTest, fatalWounds } = untidyFactsOf(game.id);

  test("an open dialog follows a score, odds included", async () => {
    const { owner, table, facts, hero } = stage(game);
    const dialog = await owner.openRoll(hero, facts.skill);
    const { odds } = dialog.view.preview;
    expect(readingOf(dialog)).toBe(skillTest.before);
    table.actor(hero).update(skillTest.edit);
    await dialog.refresh();
    expect(readingOf(dialog)).toBe(skillTest.after);
    expect(dialog.view.preview.odds.width).toBeLessThan(odds.width);
  });

  test("the card has the score of when the dice fall, and what was typed before", async () => {
    const { owner, table, facts, hero } = stage(game);
    const typed = { difficulty: 11 };
    const early = await owner.roll(hero, facts.skill, { declare: typed });
    await owner.take(early, "undo");
    const dialog = (await owner.openRoll(hero, facts.skill)).enter(typed);
    const untouched = await owner.openRoll(hero, facts.skill);
    table.actor(hero).update(skillTest.edit);
    const late = await dialog.submit();
    await owner.take(late, "undo");

    const fresh = await owner.roll(hero, facts.skill, { declare: typed });
    expect(table.card(late).data).toEqual(table.card(fresh).data);
    expect(table.card(late).data).not.toEqual(table.card(early).data);
    expect(table.card(late).data).not.toEqual(table.card(await untouched.submit()).data);
  });

  test("a half-typed number is kept, and still refused", async () => {
    const { owner, table, facts, hero } = stage(game);
    const dialog = (await owner.openRoll(hero, facts.skill)).enter({ difficulty: "1x" });
    table.actor(hero).update(skillTest.edit);
    expect(await refusalOf(dialog.submit())).toContain("“1x” is not a whole number");
    expect(readingOf(dialog.enter({ difficulty: game.test.difficulty }))).toBe(skillTest.after);
  });

  test("an open dialog outlives the renaming of its skill", async () => {
    const { owner, table, facts, hero } = stage(game);
    const skill = table.actor(hero).item(facts.skill);
    skill.update({ slug: "" });
    const dialog = await owner.openRoll(hero, skill.id);
    skill.rename("Knack");
    expect(readingOf(await dialog.refresh())).toBe(skillTest.before);
    expect(owner.card(await dialog.submit()).title).toBe("Knack");
  });

  test("the dialog of a roller who dies says so, and goes on once the death is taken back", async () => {
    const { owner, table, facts, hero } = stage(game);
    const whole = Object.fromEntries(Object.keys(fatalWounds).map((path) => [path, table.read(hero, path)]));
    const dialog = (await owner.openRoll(hero, facts.skill)).enter({ difficulty: 11 });
    const typed = readingOf(dialog);
    table.actor(hero).update(fatalWounds);
    expect(await refusalOf(dialog.submit())).toContain(`${table.actor(hero).name} cannot act`);
    expect(table.cards).toEqual([]);
    table.actor(hero).update(whole);
    expect(readingOf(await dialog.refresh())).toBe(typed);
  });

  test("the dialog of a roller or a weapon that is deleted says so", async () => {
    const { gm, table, facts, hero } = stage(game);
    const weapon = table.actor(hero).item(facts.weapon);
    const dialog = await gm.openRoll(hero, weapon.id);
    weapon.delete();
    expect(await refusalOf(dialog.submit())).toBe("The item involved no longer exists.");
    table.deleteActor(hero);
    expect(await refusalOf(dialog.submit())).toBe("This character no longer exists.");
  });

  test("aiming elsewhere or changing the chat's mode is for the next roll", async () => {
    const { owner, table, facts, hero, friend, foe } = stage(game);
    const dialog = await owner.target(foe).setMode("gm").openRoll(hero, facts.weapon);
    owner.target(friend).setMode("public");
    const card = await dialog.submit();
    expect(table.card(card).targets).toMatchObject([{ uuid: foe }]);
    expect(table.world.message(card).whisper).toEqual(["gm", "gm2"]);
  });

  test("a target that is deleted leaves the open dialog", async () => {
    const { owner, table, facts, hero, friend, foe } = stage(game);
    const dialog = await owner.target(foe, friend).openRoll(hero, facts.weapon);
    table.deleteActor(foe);
    expect(table.card(await dialog.submit()).targets).toMatchObject([{ uuid: friend }]);
  });

  test("an open defence meets the attack as it was corrected", async () => {
    async function defend(isOpenedFirst: boolean) {
      const { gm, owner, table, blow, dialog } = await openDefence(game);
      await gm.take(blow, "correct", { modifier: 3 });
      const used = isOpenedFirst ? dialog : await owner.openOffer(blow, defenceOn(owner, blow));
      const { text } = await used.refresh();
      const defence = await used.submit();
      return { text, data: table.card(defence).data, result: gm.card(blow).rows };
    }
    expect(await defend(true)).toEqual(await defend(false));
  });

  const OVERTAKEN = {
    withdrawn: ({ gm, blow }) => gm.take(blow, "undo"),
    "let through by the GM": ({ gm, blow }) => gm.take(blow, "pass"),
    "answered by the GM": ({ gm, blow }) => gm.take(blow, defenceOn(gm, blow)),
    "aimed at someone else": ({ gm, blow, friend }) => gm.take(blow, "correct", { targets: [friend] }),
  };
  test.each(Object.keys(OVERTAKEN))("an open defence is refused once the attack is %s", async (what) => {
    const scene = await openDefence(game);
    await OVERTAKEN[what](scene);
    const before = snapshotOf(scene);
    expect(await refusalOf(scene.dialog.submit())).toBe("This is no longer available.");
    expect(snapshotOf(scene)).toBe(before);
  });

  test("an open defence is refused once the attack's card is deleted", async () => {
    const { table, blow, dialog } = await openDefence(game);
    table.deleteCard(blow);
    expect(await refusalOf(dialog.submit())).toBe("This card was deleted.");
  });
});
