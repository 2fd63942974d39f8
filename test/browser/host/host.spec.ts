import { expect, FAULT_MESSAGE, test } from "../support/table.ts";

const systemDir = `${import.meta.dirname}/fixture`;

test("a sheet saves, rolls and reloads", async ({ createWorld }) => {
  const table = await createWorld({ systemDir });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.createActor({ type: "hero", owners: ["player1"], items: [{ name: "Rope", type: "tool" }] });
  const sheet = await player.openSheet(hero);
  await expect(sheet).toContainText("Rope");
  await sheet.getByLabel("Luck").fill("5");
  await sheet.getByLabel("Luck").blur();
  await expect.poll(() => gm.read(hero, "system.luck")).toBe(5);

  await player.queueDice(6, 2, 3);
  await sheet.getByRole("button", { name: "Roll" }).click();
  await expect(gm.lastMessage.locator(".dice-total")).toHaveText("12");
  await player.setMode("blind");
  await sheet.getByRole("button", { name: "Roll" }).click();
  await expect(player.messages).toHaveCount(2);
  await player.reload();
  await expect(player.messages.locator(".dice-total")).toHaveText(["12", "?"]);
  expect(await player.page.evaluate(() => game.messages.contents[0].rolls[0].constructor.name)).toBe("LuckRoll");
});

test("an unlinked token keeps its own changes and follows its base actor otherwise", async ({ createWorld }) => {
  const gm = await (await createWorld({ systemDir })).join("gm");
  const hero = await gm.createActor({ type: "hero", items: [{ name: "Rope", type: "tool" }] });
  const [first, second] = [await gm.placeToken(hero), await gm.placeToken(hero)];
  await gm.update(first.actor, { "system.luck": 40 });
  await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].delete().then(Boolean), first.actor);
  await gm.update(hero, { "system.luck": 1, "system.notes": "<p onclick='x()'>Hi</p><script>x()</script>" });
  for (const reload of [false, true]) {
    if (reload) await gm.reload();
    expect([await gm.read(first.actor, "system.luck"), await gm.read(second.actor, "system.luck")]).toEqual([9, 1]);
    expect([await gm.read(first.actor, "items.size"), await gm.read(second.actor, "items.size")]).toEqual([0, 1]);
    expect(await gm.read(first.actor, "system.notes")).toBe("<p>Hi</p>");
  }
});

test("the server refuses what Foundry refuses a player", async ({ createWorld }) => {
  const table = await createWorld({ systemDir });
  const gm = await table.join("gm");
  const own = await gm.createActor({ type: "hero", owners: ["player1"] });
  const other = await gm.createActor({ type: "hero" });
  await gm.startCombat([(await gm.placeToken(own)).token]);
  await gm.page.evaluate(() => ChatMessage.create({ content: "From the GM" }).then(Boolean));
  const player = await table.join("player1");
  const outcomes = await player.page.evaluate(async (other) => {
    const [combatant] = game.combat.combatants;
    game.settings.register("fixture", "shared", { scope: "world", type: Number, default: 0 });
    const writes = {
      otherActor: fromUuidSync(other).update({ name: "Mine" }),
      otherMessage: game.messages.contents[0].update({ content: "Mine" }),
      otherAuthor: ChatMessage.create({ author: game.users.activeGM.id }),
      combatFlag: game.combat.setFlag("fixture", "x", 1),
      combatantHidden: combatant.update({ hidden: true }),
      setting: game.settings.set("fixture", "shared", 1),
      combatantFlag: combatant.setFlag("fixture", "x", 1),
      round: game.combat.nextRound(),
    };
    const results = await Promise.allSettled(Object.values(writes));
    return Object.keys(writes).filter((_name, index) => results[index]?.status === "fulfilled");
  }, other);
  expect(outcomes).toEqual(["combatantFlag", "round"]);
});

test("each generation has its own operators and effect format", async ({ createWorld, generation }) => {
  const gm = await (await createWorld({ systemDir })).join("gm");
  const hero = await gm.createActor({ type: "hero", system: { marks: { a: 1, b: 2 } } });
  await gm.page.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const v14 = game.release.generation >= 14;
    const change = { key: "system.luck", value: "2" };
    await actor.update(
      v14 ? { "system.marks.a": new foundry.data.operators.ForcedDeletion() } : { "system.marks.-=a": null },
    );
    const changes = v14 ? { system: { changes: [{ ...change, type: "add" }] } } : { changes: [{ ...change, mode: 2 }] };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...changes }]);
  }, hero);
  expect(await gm.read(hero, "system.marks")).toEqual({ b: 2 });
  expect([await gm.read(hero, "system.luck"), await gm.read(hero, "_source.system.luck")]).toEqual([5, 3]);
  const foreignSetting = generation === 14 ? "rollMode" : "messageMode";
  await expect(gm.page.evaluate((key) => game.settings.get("core", key), foreignSetting)).rejects.toThrow(
    "not a registered",
  );
  await expect(gm.page.evaluate(() => foundry.utils.duplicate)).rejects.toThrow("not available");
});

test("a test can fail a write, read the log and start from a dump", async ({ createWorld }) => {
  const table = await createWorld({ systemDir });
  const gm = await table.join("gm");
  const hero = await gm.createActor({ type: "hero" });
  table.server.fault({ match: { type: "Actor" }, fail: true, times: 1 });
  await expect(gm.update(hero, { name: "Lost" })).rejects.toThrow(FAULT_MESSAGE);
  await gm.update(hero, { name: "Kept" });
  await gm.update(hero, { name: "Kept" });
  expect(table.server.writes.map(({ action }) => action)).toEqual(["create", "update"]);
  const copy = await createWorld({ systemDir, store: table.server.dump() });
  expect(await (await copy.join("gm")).read(hero, "name")).toBe("Kept");
});

test("the watch reports page errors and raw keys", async ({ createWorld, problems, allowError }) => {
  allowError(/QUATUOR\.|on purpose/);
  const gm = await (await createWorld({ systemDir })).join("gm");
  await gm.page.evaluate(() => {
    game.i18n.localize("QUATUOR.asked");
    document.body.append("QUATUOR.shown");
    void Promise.reject(new Error("on purpose"));
  });
  await expect.poll(() => problems.seen).toHaveLength(3);
});

test("a token's delta and a world's own pack can be rewritten", async ({ createWorld }) => {
  const documents = [
    { _id: "a".repeat(16), name: "Kept", type: "hero", items: [{ _id: "b".repeat(16), name: "Rope", type: "tool" }] },
  ];
  const settings = { "core.compendiumConfiguration": { "world.own": { locked: true } } };
  const table = await createWorld({
    systemDir,
    settings,
    store: { Compendium: [{ _id: "world.own", type: "Actor", documents }] },
  });
  const gm = await table.join("gm");
  const { token, actor } = await gm.placeToken(await gm.createActor({ type: "hero" }));
  await gm.update(actor, { "system.luck": 7, "system.marks.a": 1 });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delta.update({ system: { luck: 8 } }, { diff: false, recursive: false })
        .then(Boolean),
    token,
  );
  expect(await gm.read(actor, "system")).toMatchObject({ luck: 8 });
  expect(await gm.read(actor, "system.marks")).toEqual({});

  const rename = () =>
    gm.page.evaluate(async () => {
      const [hero] = await game.packs.get("world.own").getDocuments();
      return (await hero.items.contents[0].update({ name: "Chain" })).name;
    });
  await expect(rename()).rejects.toThrow("locked");
  await gm.page.evaluate(() => game.packs.get("world.own").configure({ locked: false }));
  expect(await rename()).toBe("Chain");
  expect(table.server.dump().Compendium).toMatchObject([{ documents: [{ items: [{ name: "Chain" }] }] }]);
});
