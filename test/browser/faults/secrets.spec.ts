import { GAMES, type GameId } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { open, type Opener, openersOf } from "./openers.ts";
import { catchUp, dice, stage, type Stage, weaponOf } from "./stage.ts";
import { checkpoint, pageOf } from "./twins.ts";

// Each secret is played twice, well and badly. Whoever may not know it must get the same page both times.

/** What the GM does not click, since it tells the table on purpose or takes the card back. */
const TELLING = ["reveal", "offerSpend", "settle", "help", "undo", "cancel", "correct"];
/** Cards that go to the whole table, whatever the mode. A secret answer to one is tested in gathered.spec.ts. */
const ANNOUNCED = /^(request|rest|award|chiaroscuro(Sign|Horoscope|Chance)|nadirReopen|prophecyNight|lossTime)$/;

interface Secret {
  name: string;
  roller: Seat;
  actor: string;
  /** The token aimed at; the NPC's by default. */
  target?: string;
  outsiders: Seat[];
  /** The chat's mode, or else the macro API's options for the good and for the bad play. */
  mode?: "gm" | "blind" | "self";
  options?: [object, object];
}

async function prepare(createWorld, id: GameId) {
  const scene = await stage(createWorld, id);
  const { gm, hero, foe, friend } = scene;
  if (id === "chiaroscuro") {
    await gm.page.evaluate(async (uuid) => {
      const items = await game.packs.get("quatuor.chiaroscuro-items").getDocuments();
      const copy = (slug, system = {}) => {
        const source = game.items.fromCompendium(items.find((item) => item.system.slug === slug));
        return { ...source, system: { ...source.system, ...system } };
      };
      const added = [
        copy("potion"),
        copy("souffleDeGivre", { bought: true, learnt: true }),
        copy("magieQuarte", { rank: 2 }),
      ];
      const studied = copy("gardeDuSeuil", { bought: true, learnt: false });
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", [...added, studied]);
    }, hero.actor);
  }
  // Her dodge must fail for the play to reach the damage.
  if (id === "prophecy") await gm.update(foe.actor, { "system.attributes.physical": 3, "system.luck.value": 0 });
  await gm.startCombat([hero.token, foe.token]);
  await dice(gm, "high");
  await gm.page.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
  const [owner, bystander] = [await scene.join("player1"), await scene.join("player2")];
  await (await bystander.openSheet(friend.actor)).locator('[data-pane="journal"]').click();
  return { ...scene, owner, bystander, restore: await checkpoint(gm) };
}

type Prepared = Stage & Awaited<ReturnType<typeof prepare>>;

/** Plays `start` twice, then every offer that follows, and gives the types of the cards that were kept secret. */
async function expectTwins(
  { gm, restore }: Prepared,
  name: string,
  outsiders: Seat[],
  start: (twin: 0 | 1) => Promise<Seat>,
): Promise<string[]> {
  const look = async (ahead: Seat) => {
    await Promise.all([...new Set([gm, ...outsiders])].map((seat) => catchUp(seat, ahead)));
    return Promise.all(outsiders.map(pageOf));
  };
  const types = [];
  const plays = [];
  for (const twin of [0, 1] as const) {
    await restore();
    const poster = await start(twin);
    const posted = await look(poster);
    const rolled = await gm.page.evaluate(() =>
      game.messages.contents.flatMap(({ rolls, system }) => rolls.map(({ total }) => [total, system.data.difficulty])),
    );
    types.push(
      ...(await gm.page.evaluate(async (skipped) => {
        hands.dice("low");
        await hands.walk(skipped);
        return game.messages.map(({ type }) => type);
      }, TELLING)),
    );
    // What the GM then applies shows on sheets and in the tracker, as it should. The chat still tells nothing.
    plays.push({ rolled, posted, played: (await look(gm)).map(({ chat }) => chat) });
  }
  const [good, bad] = plays;
  if (good.rolled.length > 0) expect(good.rolled, `${name}: the two plays`).not.toEqual(bad.rolled);
  else expect.soft(good.posted.at(-1).chat, `${name}: a card with no dice`).toBe("");
  for (const [index] of outsiders.entries()) {
    expect.soft(good.posted[index].page, `${name}: the page`).toBe(bad.posted[index].page);
    expect.soft(good.posted[index].sheets, `${name}: the sheets`).toBe(bad.posted[index].sheets);
    expect.soft(good.played[index], `${name}: the chat, once played out`).toBe(bad.played[index]);
  }
  return types;
}

function playSecret(scene: Prepared, secret: Secret, opener: Opener): Promise<string[]> {
  const { roller, actor, options } = secret;
  const name = `${secret.name}, ${opener.ref ?? opener.button}`;
  return expectTwins(scene, name, secret.outsiders, async (twin) => {
    if (opener.system) await scene.gm.update(actor, { system: opener.system });
    await catchUp(roller, scene.gm);
    const luck = twin === 0 || options?.[0] !== options?.[1] ? "high" : "low";
    await roller.page.evaluate(open, {
      opener,
      actor,
      token: secret.target ?? scene.foe.token,
      luck,
      options: options?.[twin],
    });
    return roller;
  });
}

for (const id of GAMES) {
  test(`${id}: no kind of card, in any secret mode, leaves a trace of its result`, async ({ createWorld }) => {
    test.slow();
    const scene = await prepare(createWorld, id);
    const { gm, owner, bystander, hero, foe, facts } = scene;
    const { actor } = hero;
    const unseen = { mode: "unseen" };
    // Prophecy allows no Maîtrise against an unknown ND.
    const veiled = { hidden: true, ...(id === "prophecy" && { declare: {} }) };
    const hidden = [facts.easy, facts.hard].map((difficulty) => ({ ...veiled, difficulty })) as [object, object];
    const secrets: Secret[] = [
      { name: "a blind roll", roller: owner, actor, mode: "blind", outsiders: [owner, bystander] },
      { name: "a roll for the GM", roller: owner, actor, mode: "gm", outsiders: [bystander] },
      { name: "a roll for oneself", roller: owner, actor, mode: "self", outsiders: [bystander] },
      { name: "a hidden difficulty", roller: owner, actor, options: hidden, outsiders: [owner, bystander] },
      { name: "the GM's blind roll", roller: gm, actor, mode: "blind", outsiders: [owner] },
      { name: "the GM's private roll", roller: gm, actor, mode: "gm", outsiders: [owner] },
      { name: "an unseen roll", roller: gm, actor, options: [unseen, unseen], outsiders: [owner] },
    ];
    const kept = new Set<string>();
    const keep = (types: string[]) => types.forEach((type) => kept.add(type));
    for (const [index, secret] of secrets.entries()) {
      await secret.roller.setMode(secret.mode ?? "public");
      // The sheet's own buttons follow the chat's mode, and need no second look under the GM's hand.
      const openers = openersOf(id).filter(({ ref }) => ref ?? index < 3);
      for (const opener of openers) keep(await playSecret(scene, secret, opener));
    }
    await owner.setMode("public");

    const declared = (declare: object, outsiders: Seat[]) =>
      playSecret(
        scene,
        { name: "an opposition", roller: owner, actor, outsiders },
        { ref: facts.skill, declare, aimed: true },
      );
    if (id === "prophecy") {
      keep(await declared({ situation: "active" }, [bystander]));
      keep(await declared({ situation: "passive" }, [bystander]));
    }

    // In Loss, the raises of a failed attack would go to its target's bank.
    const ambush = { ref: await weaponOf(gm, foe.actor), aimed: true, declare: id === "loss" ? { raises: 2 } : {} };
    const stalking = { name: "an NPC's private attack", roller: gm, actor: foe.actor, outsiders: [owner] };
    await gm.setMode("gm");
    await playSecret(scene, { ...stalking, target: hero.token }, ambush);
    await gm.setMode("public");

    await gm.update(foe.token, { hidden: true });
    const lurking = { name: "a hidden token", roller: gm, actor: foe.actor, outsiders: [owner] };
    const ref = await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.rollables()[0].ref, foe.actor);
    keep(await playSecret(scene, lurking, { ref }));
    await expect(owner.messages).toHaveCount(0);
    // Whose turn it is cannot be kept from the others, so the hidden token fights alone.
    await gm.page.evaluate(
      async (uuid) => void (await game.combat.combatants.find(({ actor }) => actor.uuid === uuid).delete()),
      actor,
    );
    const initiative = async (twin: 0 | 1) => {
      await gm.update(foe.actor, { "system.marks": [] });
      await dice(gm, twin === 0 ? "high" : "low");
      await gm.page.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
      return gm;
    };
    keep(await expectTwins(scene, "a hidden token's initiative", [owner], initiative));
    await expect(owner.messages).toHaveCount(0);

    if (id === "loss") {
      await gm.page.evaluate(async () => hands.press(await hands.panel(), "clock-complications"));
      await catchUp(owner, gm);
      await expect(owner.messages).toHaveCount(0);
      kept.add("lossComplications");
    }
    const types = await gm.page.evaluate(() => Object.keys(CONFIG.ChatMessage.dataModels));
    const isOtherGame = (type: string) => GAMES.some((other) => other !== id && type.startsWith(other));
    const expected = types.filter((type) => !isOtherGame(type) && !ANNOUNCED.test(type));
    expect([...kept].sort(), "every type of card was played in secret").toEqual(expected.sort());
  });
}
