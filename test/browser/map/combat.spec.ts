import { stage } from "../faults/stage.ts";
import { expect, type Seat, test } from "../support/table.ts";

/** Calls one of the combat's methods, as the tracker's controls do. */
const control = (seat: Seat, method: string, ...args: unknown[]) =>
  seat.page.evaluate(async ({ method, args }) => void (await game.combat[method](...args)), { method, args });

/** Records Foundry's turn events, and what they set off, in `heard`. */
function listen(): void {
  const heard = { methods: [], regions: [], hooks: [], expiries: [] };
  Object.assign(globalThis, { heard });
  for (const name of ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"]) {
    Combat.prototype[name] = (subject) => void heard.methods.push(`${name.slice(3)} ${subject.name ?? subject.round}`);
  }
  const region = { _triggerEvent: (name) => Promise.resolve(heard.regions.push(name)) };
  canvas.scene.tokens.getName("A").regions.add(region);
  Hooks.on("combatTurnChange", (combat, _, { combatantId }) =>
    heard.hooks.push(combat.combatants.get(combatantId)?.name),
  );
  if (game.release.generation >= 14) ActiveEffect.registry.refresh = (event) => void heard.expiries.push(event);
}

test("the tracker's commands work, and each turn ends and starts once", async ({ createWorld, generation }) => {
  const { gm, join, hero, friend, foe } = await stage(createWorld, "chiaroscuro");
  const tokens = { A: hero.token, B: friend.token, C: foe.token };
  for (const [name, token] of Object.entries(tokens)) await gm.update(token, { name });
  const player = await join("player1");
  for (const seat of [gm, player]) await seat.page.evaluate(listen);
  const heard = (seat: Seat, what: string) => seat.page.evaluate((what) => globalThis.heard[what], what);
  let expected: string[] = [];
  const hears = async (...events: string[]) => {
    expected = [...expected, ...events];
    await expect.poll(() => heard(gm, "methods")).toEqual(expected);
  };
  const combat = await gm.startCombat(Object.values(tokens));
  await hears("StartRound 1");
  const ids = await gm.page.evaluate(() =>
    Object.fromEntries(game.combat.combatants.map(({ name, id }) => [name, id])),
  );
  const ranks = (actor: string) =>
    gm.page.evaluate(
      (actor) => fromUuidSync(actor).system.marks.flatMap(({ kind, value }) => (kind === "initiative" ? [value] : [])),
      actor,
    );

  for (const [name, rank] of Object.entries({ C: 70, B: 80, A: 90 }))
    await control(gm, "setInitiative", ids[name], rank);
  await hears("StartTurn A");
  await control(player, "nextTurn");
  await hears("EndTurn A", "StartTurn B");
  await control(gm, "previousTurn");
  await expect.poll(() => gm.read(combat, "combatant.name")).toBe("A");
  await control(gm, "nextTurn");
  await hears("EndTurn A", "StartTurn B");
  await gm.showTab("combat");
  await gm.tracker.locator(`[data-combatant-id="${ids.B}"] [data-do=menu]`).click();
  await gm.tracker.locator("[data-do=defeat]").click();
  await hears("EndTurn B", "StartTurn C");
  await expect.poll(() => gm.read(friend.actor, "effects.contents.0.flags.core.overlay")).toBe(true);
  await control(gm, "toggleSceneLink");
  await control(gm, "nextRound");
  await hears("EndTurn C", "EndRound 1", "StartRound 2", "StartTurn A");
  await expect.poll(() => heard(player, "hooks")).toEqual([undefined, "A", "B", "A", "B", "C", "A"]);
  expect(await heard(player, "methods")).toEqual([]);
  const ofA = ["RoundStart", "TurnStart", "TurnEnd", "TurnEnd", "RoundEnd", "RoundStart", "TurnStart"];
  expect(await heard(gm, "regions")).toEqual(ofA.map((name) => `token${name}`));
  expect(await heard(gm, "expiries")).toHaveLength(generation >= 14 ? expected.length : 0);

  await control(gm, "rollAll");
  await control(player, "rollInitiative", [ids.A]);
  expect(await player.notifications()).toEqual(["Initiative is already rolled."]);
  await gm.update(`${combat}.Combatant.${ids.A}`, { initiative: null, name: "Ada" });
  expect(await ranks(hero.actor)).toEqual([90]);
  await control(gm, "rollInitiative", [ids.A]);
  expect(await ranks(hero.actor)).toEqual([expect.not.closeTo(90)]);
  await gm.update(`${combat}.Combatant.${ids.A}`, { initiative: null });
  expect([await ranks(hero.actor), await ranks(foe.actor)]).toEqual([[], [70]]);
  await control(gm, "resetAll");
  await control(gm, "rollNPC");
  expect([await ranks(hero.actor), await ranks(foe.actor)]).toEqual([[], [expect.not.closeTo(70)]]);
  await gm.update(foe.token, { actorLink: false });
  expect(await gm.notifications()).toEqual([
    "There is no initiative left to roll.",
    expect.stringContaining("C now has another sheet"),
  ]);
});

test("a house rule moves the turn marker", async ({ createWorld }) => {
  const { gm, hero, foe } = await stage(createWorld, "nadir");
  const setDie = (initiativeDie: boolean) =>
    gm.page.evaluate(async (rules) => void (await game.settings.set("quatuor", "nadirRules", rules)), {
      initiativeDie,
    });
  await setDie(true);
  const combat = await gm.startCombat([hero.token, foe.token]);
  await expect.poll(() => gm.read(combat, "turn")).toBeNull();
  await setDie(false);
  await expect.poll(() => gm.read(combat, "turn")).not.toBeNull();
});

test("a rank is typed from a row's menu, and the end of a combat ends its round", async ({ createWorld }) => {
  const { gm, hero } = await stage(createWorld, "loss");
  const combat = await gm.startCombat([hero.token]);
  await gm.showTab("combat");
  const pick = async (name: string) => {
    await gm.tracker.locator("[data-do=menu]").click();
    await gm.tracker.getByRole("button", { name }).click();
  };
  await pick("Set initiative");
  await gm.window.getByLabel("Initiative").fill("17");
  await gm.page.keyboard.press("Enter");
  await expect(gm.tracker.locator(".q-rank")).toHaveText("17");
  await gm.tracker.locator(".q-turn-name button").click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: "Update Combatant" }).click();
  await gm.window.getByLabel("Initiative").fill("12");
  await gm.page.keyboard.press("Enter");
  await expect(gm.tracker.locator(".q-rank")).toHaveText("12");
  await pick("Clear initiative");
  await expect.poll(() => gm.read(hero.actor, "system.marks")).toEqual([]);

  await gm.page.evaluate(async (actor) => void (await fromUuidSync(actor).toggleStatusEffect("surprised")), hero.actor);
  await gm.delete(combat);
  await expect.poll(() => gm.read(hero.actor, "effects.size")).toBe(0);
});
