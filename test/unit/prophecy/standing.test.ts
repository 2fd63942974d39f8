import { describe, expect, it } from "vitest";
import { effectSource } from "../../../src/core/engine/active-effects/source.ts";
import { EFFECT_SCHEMA } from "../../../src/core/engine/active-effects/spec.ts";
import { cleanData } from "../../../src/core/rules/field-values.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { declareRenown } from "../../../src/games/prophecy/ui/renown-dialog.ts";
import { duel, weapon } from "./arms-scene.ts";
import { pools, scene, skill } from "./scene.ts";

const privilege = (modifier: object) => ({
  type: "prophecyPrivilege",
  name: "Favour",
  effects: [effectSource("favour0000000001", cleanData(EFFECT_SCHEMA, { modifiers: [modifier] }), "Favour")],
});

describe("a specialisation", () => {
  const longbow = (value: number) => skill("", "Longbow", value, { specialises: "missileWeapons" });
  const bow = weapon("Bow", { skill: "missileWeapons", specialisation: "Longbow" });

  it("is rolled with its own score, and with its skill's Attribut and effects", async () => {
    const { one, ada } = duel([longbow(8), privilege({ kind: "skill", ref: "missileWeapons", amount: 2 })], []);
    expect(one.text(await one.queueDice(1).roll(ada, "Longbow"))).toMatch(/16 .*Manual 5 \+ Longbow 8 \+ Favour 2/);
  });

  it("lends its own effects to nothing else", async () => {
    const { one, ada } = duel([longbow(8), privilege({ kind: "skill", ref: "Longbow", amount: 2 })], []);
    expect(one.card(await one.queueDice(1).roll(ada, "missileWeapons")).total).toBe("11");
  });

  it.each([
    ["whoever has it", [longbow(8)], "Longbow 8"],
    ["nobody who lacks it", [], "Missile weapons 5"],
    ["nobody who has it at 0", [longbow(0)], "Missile weapons 5"],
  ])("is a weapon's skill for %s", async (_title, skills, rolled) => {
    const { one, adaStrikes, table } = duel([bow, ...skills], []);
    const attack = await adaStrikes("Bow", 5);
    expect(one.text(attack)).toContain(`Manual 5 + ${rolled}`);
    expect(table.card(attack).data.isShot).toBe(true);
  });

  it("is not among a new character's skills", () => {
    const starters = scene()
      .table.catalogue()
      .filter((item) => prophecy.isStarter(item as never));
    expect(starters.map(({ slug }) => slug)).toContain("missileWeapons");
    expect(starters.map(({ slug }) => slug)).not.toContain("courierBow");
  });
});

describe("Renommée", () => {
  function known(renown: number, items: { type: string }[] = []) {
    const made = scene();
    return { ...made, ada: made.character("Ada", "player1", { renown, ...pools(0, 0, [2, 2]) }, items) };
  }

  it.each([0, 3, 10])(
    "at %i is recognised on as many faces, as its dialog says, and regains nothing",
    async (renown) => {
      const { one, ada, points } = known(renown);
      const dialog = await one.open(() => one.post(ada, declareRenown));
      expect(dialog.view.preview.odds.text).toBe(`${renown * 10}%`);
      await dialog.close();
      const verdicts: string[] = [];
      for (let face = 1; face <= 10; face += 1) {
        verdicts.push(one.card(await one.queueDice(face).post(ada, declareRenown)).verdict!.text);
      }
      expect(verdicts.lastIndexOf("Recognised") + 1).toBe(renown);
      expect(points(ada)).toEqual([0, 0]);
    },
  );

  it("counts a privilege and a modifier, which the GM can correct", async () => {
    const { gm, one, ada } = known(3, [privilege({ kind: "score", ref: "renown", amount: 1 })]);
    const card = await one.queueDice(6).post(ada, declareRenown, { modifier: 2 });
    expect(one.text(card)).toContain("At most 6 Renommée 3 + Favour 1 + Modifier 2 Recognised");
    await gm.take(card, "correct", { modifier: 0 });
    expect(one.text(card)).toContain("Not recognised");
  });

  it("of an NPC is not shown to players", async () => {
    const { gm, one, table } = scene();
    const npc = table.createActor({ type: "prophecyNpc", system: { renown: 7 } });
    const card = await gm.queueDice(2).post(npc, declareRenown);
    expect(gm.text(card)).toContain("At most 7");
    expect(one.text(card)).not.toContain("7");
  });
});
