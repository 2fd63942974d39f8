import { describe, expect, test } from "vitest";
import { declareRest } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { GAMES } from "../../support/games.ts";
import { asLine } from "../support/language.ts";
import { attack, landBlow, stage } from "./stage.ts";

describe.each(GAMES)("$id", (game) => {
  test("a rest says what each one really healed, not what the GM granted", async () => {
    const scene = stage(game);
    const { gm, owner, table, hero, friend, foe } = scene;
    const health = () => table.read(hero, "health.value");
    await gm.take(await landBlow(scene, await attack(scene, gm, foe, hero)), "apply");
    const hurt = health();

    const party = [hero, friend].map((uuid) => table.actor(uuid).system);
    const rest = await gm.post("", (client) => declareRest(client, party), { amount: 500 });

    const [healed, unhurt] = owner.card(rest).rows!.map(({ text }) => asLine(text));
    expect(health()).toBeGreaterThan(hurt);
    expect(healed).toMatch(new RegExp(`^[\\p{L} ]+: ${health() - hurt}$`, "u"));
    expect(unhurt).toBe("nothing to heal");
  });
});
