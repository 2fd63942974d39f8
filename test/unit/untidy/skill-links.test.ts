import { describe, expect, test } from "vitest";
import { findTwin, skillsOf } from "../../../src/core/engine/actors/skills.ts";
import { GAMES } from "../../support/games.ts";
import { stage } from "../cards/stage.ts";
import { speak } from "../support/language.ts";
import { readingOf, untidyFactsOf } from "./facts.ts";
import { ask, glanceAt } from "./scenes.ts";

const missing = (name: string) => `Untrained: the sheet has no skill “${name}”.`;
const withoutAccents = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "");

describe.each(GAMES)("$id", (game) => {
  const { weaponSkill, test: skillTest } = untidyFactsOf(game.id);
  const { slug, en, fr } = weaponSkill;
  const trained = { reading: weaponSkill.trained, notices: [] };

  function armed() {
    const scene = stage(game);
    const sheet = scene.table.actor(scene.hero);
    const weapon = sheet.item(scene.facts.weapon);
    const skill = sheet.item(slug);
    const { type, system } = skill.source;
    return {
      ...scene,
      sheet,
      weapon,
      skill,
      /** The same skill at the same rank, as a user would write it. */
      makeByHand: (name: string) => sheet.addItem({ type, name, system: { ...system, slug: "" } }),
      /** Rewrites every link to the weapon's skill. */
      link(ref: string) {
        const rewritten = (link) => (Array.isArray(link) ? link.map(rewritten) : link === slug ? ref : link);
        for (const item of sheet.items) {
          for (const path of item.system.skillLinkPaths) item.update({ [path]: rewritten(item.system.storedAt(path)) });
        }
      },
      glance: () => glanceAt(scene.owner, scene.hero, weapon.id),
    };
  }

  test.each([en, fr, withoutAccents(fr).toUpperCase(), ` ${en.toLowerCase()} `])(
    "a weapon takes a hand-made skill named “%s”, whichever language its user reads",
    async (name) => {
      const { skill, makeByHand, glance } = armed();
      skill.delete();
      makeByHand(name);
      expect(await glance()).toEqual(trained);
      speak("fr");
      expect(await glance()).toEqual(trained);
    },
  );

  test("a link outlives the renaming of the weapon and of its skill", async () => {
    const { weapon, skill, glance } = armed();
    weapon.rename("Old faithful");
    skill.rename("Bladework");
    expect(await glance()).toEqual(trained);
  });

  test("a link to a hand-made skill outlives any number of renamings", async () => {
    const { skill, makeByHand, glance } = armed();
    skill.delete();
    const own = makeByHand(en);
    for (let count = 1; count <= 15; count += 1) own.rename(`Style ${count}`);
    expect(await glance()).toEqual(trained);
  });

  test("a link stays with its skill when another takes that skill's old name", async () => {
    const { sheet, skill, makeByHand, link, glance } = armed();
    link("Bladework");
    skill.delete();
    const own = makeByHand("Bladework");
    own.rename("Swordplay");
    sheet.addItem({ type: own.type, name: "Bladework" });
    expect(await glance()).toEqual(trained);
  });

  test("a link by id from release 1.0 holds, even once its skill is deleted and made again", async () => {
    const { skill, makeByHand, link, glance } = armed();
    skill.delete();
    const own = makeByHand("Bladework");
    link(own.id);
    expect(await glance()).toEqual(trained);
    own.delete();
    expect((await glance()).notices).toEqual([missing("Bladework")]);
    makeByHand("bladework");
    expect(await glance()).toEqual(trained);
  });

  test.each(["q3Zr8TnWb0KxLm5a", "qHZrdTnWbyKxLmPa"])("a dead link by id, %s, is not shown as a name", async (id) => {
    const { link, glance } = armed();
    link(id);
    expect((await glance()).notices).toEqual([missing("deleted skill")]);
  });

  test("with its skill gone, an attack is untrained, and both dialog and card say why", async () => {
    const { owner, bystander, hero, weapon, skill, glance } = armed();
    skill.delete();
    expect(await glance()).toEqual({ reading: weaponSkill.untrained, notices: [missing(en)] });
    expect(bystander.card(await owner.roll(hero, weapon.id)).notices).toEqual([missing(en)]);
  });

  test("an NPC's missing skill is told to the GM alone", async () => {
    const { gm, owner, table, facts, enter } = stage(game);
    const npc = table.actor(enter(facts.foe));
    for (const { id } of skillsOf(npc.system)) npc.item(id).delete();
    const weapon = npc.items.contents.find(({ type }) => type.endsWith("Weapon"));
    const card = await gm.roll(npc.uuid, weapon.id);
    expect(gm.text(card)).toContain("Untrained");
    expect(owner.text(card)).not.toContain("Untrained");
  });

  test("a roll link or a request for a skill that the sheet lacks rolls it untrained on its usual score", async () => {
    const scene = stage(game);
    const { owner, table, facts, hero } = scene;
    const request = await ask(scene, { ref: facts.skill });
    const skill = table.actor(hero).item(facts.skill);
    skill.delete();
    const untrained = { reading: skillTest.untrained, notices: [missing(skill.name)] };
    expect(await glanceAt(owner, hero, facts.skill)).toEqual(untrained);
    expect(await glanceAt(owner, hero, skill.name.toUpperCase())).toEqual(untrained);

    const dialog = await owner.openOffer(request, "answer");
    expect(readingOf(dialog)).toBe(untrained.reading);
    expect(owner.card(await dialog.submit()).notices).toEqual(untrained.notices);
  });

  test("a dropped skill has a twin on a sheet that has it renamed, or hand-made in the other language", () => {
    const { table, sheet, skill, makeByHand } = armed();
    const shelf = table.actor(table.createActor({ type: sheet.type, items: [table.packItem(slug)] }));
    const twin = () => findTwin(skillsOf(sheet.system), shelf.item(slug).system)?.id;
    skill.rename("Bladework");
    expect(twin()).toBe(skill.id);
    skill.delete();
    expect(twin()).toBeUndefined();
    const own = makeByHand(withoutAccents(fr));
    expect(twin()).toBe(own.id);
  });
});
