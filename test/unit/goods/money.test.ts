import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coinsFor, coinsText } from "../../../src/core/engine/goods/coinage.ts";
import { netPayment, PAY, RECEIVE } from "../../../src/core/engine/goods/purse.ts";
import { addCoins, exchangeRuns, MOST_COINS, worthOf } from "../../../src/core/rules/coins.ts";
import { readAmount } from "../../../src/core/engine/goods/amounts.ts";
import { askCoins } from "../../../src/core/ui/goods/coin-dialogs.ts";
import { LOWEST, OUT_OF_PLAY, withCoinAt, withRows } from "../../../src/core/engine/goods/coin-list.ts";
import { askMoney } from "../../../src/core/ui/goods/money-dialogs.ts";
import { priceFacts, purseView } from "../../../src/core/ui/goods/views.ts";
import { GAMES } from "../../../src/games/index.ts";
import { createTable, refusalOf } from "../support/table.ts";
import { coinsWith, market } from "./scene.ts";

const gameNamed = (id: string) => GAMES.find((game) => game.id === id)!;
const plain = (text?: string) => text?.replaceAll("\u00a0", " ");

test("a game starts with the coins that its rules name, and with no rate", () => {
  const started = GAMES.map((game) => {
    const coins = coinsFor(createTable(game, { language: "fr" }).world, `${game.id}Character`);
    expect(coins.filter(({ rate }) => rate !== null)).toEqual([]);
    return [game.id, plain(coinsText(coins, { c0: 2, c1: 1, c2: 2, c3: 2, c4: 2 }))];
  });
  expect(Object.fromEntries(started)).toEqual({
    chiaroscuro: "",
    nadir: "",
    prophecy: "2 dragons, 2 dracs d’or, 2 dracs d’argent, 1 drac de bronze, 2 dracs de fer",
    loss: "2 pièces d’or, 2 pièces d’argent, 1 pièce de bronze, 2 quadrans",
  });
});

test("a coin that the GM named takes the plural typed for it, and is read back by either name", () => {
  const rows = { c0: { name: "Cheval", plural: "Chevaux" }, c1: { name: "PO" } };
  const coins = withRows([], rows);
  expect(plain(coinsText(coins, { c0: 1, c1: 1 }))).toBe("1 PO, 1 Cheval");
  expect(plain(coinsText(coins, { c0: 3, c1: 3 }))).toBe("3 PO, 3 Chevaux");
  expect(readAmount(coins, "3 chevaux, 2 po, 1 cheval")).toEqual({ c0: 4, c1: 2 });
});

describe.each(GAMES)("$id", (game) => {
  test("a player receives and pays with no GM, and undoes it from the log", async () => {
    const { gm, player, ada, purse } = market(game);
    gm.leave();
    await player.filling({ "coins.c1": "+1 200" }, () => askMoney(player.client, ada, "receive"));
    await player.filling({ "coins.c1": "200,0", note: "A horse" }, () => askMoney(player.client, ada, "pay"));
    expect(purse(ada)).toEqual({ c0: 3, c1: 1001, c2: 1 });
    await player.undoLogLine(ada);
    await player.undoLogLine(ada);
    expect(purse(ada)).toEqual({ c0: 3, c1: 1, c2: 1 });
  });
});

describe("paying", () => {
  test("makes change only between coins whose rates are typed, and says so", async () => {
    const { player, ada, purse, setCoins } = market(GAMES[0]);
    const pay = (coins) => player.command(ada, PAY, { coins });
    expect(await refusalOf(pay({ c0: 5 }))).toContain("the GM has typed no rates");
    setCoins(coinsWith(12, null));
    expect(await refusalOf(pay({ c0: 16 }))).toContain("the GM has typed no rates");
    await pay({ c0: 5 });
    expect(purse(ada)).toEqual({ c0: 10, c2: 1 });
    setCoins(coinsWith(12, 20));
    expect(plain(await refusalOf(pay({ c0: 251 })))).toBe(
      "It takes 251 Sous, and the purse holds only 1 Louis, 10 Sous.",
    );
    await pay({ c0: 11 });
    expect(purse(ada)).toEqual({ c0: 11, c1: 19 });
  });

  test("takes exactly the price's worth, never more coins than are held, and the exact coins when it can", () => {
    const amount = fc.record({ c0: fc.nat(40), c1: fc.nat(15), c2: fc.nat(4) });
    const rate = fc.integer({ min: 1, max: 30 });
    const property = fc.property(rate, rate, amount, amount, (ecu, louis, purse, price) => {
      const coins = coinsWith(ecu, louis);
      const [run] = exchangeRuns(coins);
      if (worthOf(run, purse) < worthOf(run, price)) {
        expect(() => netPayment(coins, purse, price)).toThrow("QUATUOR.purse");
        return;
      }
      const net = netPayment(coins, purse, price);
      expect(worthOf(run, net) + worthOf(run, price)).toBe(0);
      expect(Object.values(addCoins(purse, net)).filter((count) => count < 0)).toEqual([]);
      if (coins.every(({ id }) => purse[id] >= price[id])) expect(addCoins(net, price)).toEqual({});
    });
    fc.assert(property);
  });

  test("bad amounts are refused by name, and change nothing", async () => {
    const { player, other, ada, purse } = market(GAMES[0]);
    const dialog = await player.open(() => askMoney(player.client, ada, "pay"));
    expect(dialog.refusal).toBeUndefined();
    expect(dialog.enter({ "coins.c0": "2,5" }).refusal).toMatch(/^Sou.*2,5/);
    expect(dialog.enter({ "coins.c0": "-2" }).refusal).toMatch(/^Sou.*from 0/);
    await dialog.close();
    expect(await refusalOf(player.command(ada, PAY, { coins: { c0: -5 } }))).toContain("from 0");
    expect(await refusalOf(player.command(ada, PAY, { coins: {} }))).toBe("Type an amount.");
    expect(await refusalOf(player.command(ada, RECEIVE, { coins: { c9: 1 } }))).toContain("not in play");
    expect(await refusalOf(player.command(ada, RECEIVE, { coins: { c0: MOST_COINS } }))).toMatch(/^Sou/);
    expect(await refusalOf(other.command(ada, PAY, { coins: { c0: 1 } }))).toContain("owners");
    expect(purse(ada)).toEqual({ c0: 3, c1: 1, c2: 1 });
  });
});

test("a macro's amount is read as people write it", () => {
  const coins = coinsFor(createTable(gameNamed("prophecy"), { language: "fr" }).world, "prophecyCharacter");
  const written = [
    "2 dracs d’or, 1 200 dracs de fer",
    "2 Drac d'or et 1200 DRACS DE FER",
    " 2×drac d’or + 1\u202f200 drac de fer",
    { "drac d'or": "2", c0: 1200 },
  ];
  for (const amount of written) expect(readAmount(coins, amount)).toEqual({ c0: 1200, c3: 2 });
  expect(readAmount(coins.slice(0, 1), 7)).toEqual({ c0: 7 });
  for (const amount of [7, "2 écus"]) expect(() => readAmount(coins, amount)).toThrow("whichCoin");
  expect(() => readAmount(coins, "2,5 dragons")).toThrow("typedInteger");
  expect(() => readAmount(coins, "-2 dragons")).toThrow("range");
});

describe("the GM's coins", () => {
  const shown = ({ player, table, ada }) =>
    purseView(player.client, table.actor(ada).system, true, false)?.coins.map(({ count, name }) => `${count} ${name}`);

  test("stay out of a player's sight until one is named", async () => {
    const scene = market(gameNamed("nadir"));
    const { gm, table, ada, setCoins } = scene;
    table.actor(ada).update({ purse: { c0: 0, c1: 0, c2: 0 } });
    setCoins([]);
    expect(shown(scene)).toBeUndefined();
    const dialog = await gm.open(() => askCoins(gm.client, []));
    dialog.enter({ "rows.c0.name": "Denier", "rows.c1.name": " denier " });
    expect(dialog.refusal).toBe("Two coins are called Denier.");
    setCoins((await dialog.enter({ "rows.c1.name": "Livre", "rows.c1.rate": "240" }).submit())!);
    expect(shown(scene)).toEqual(["0 Livre", "0 Denier"]);
    expect(coinsFor(table.world, "party").map(({ rate }) => rate)).toEqual([null, 240]);
  });

  test("can be renamed, moved, removed and brought back, and no purse or price loses any", async () => {
    const scene = market(GAMES[0]);
    const { gm, player, table, ada, setCoins } = scene;
    const edit = (coins, values) => gm.filling(values, () => askCoins(gm.client, coins));
    let coins = (await edit(coinsWith(12, 20), { "rows.c0.name": "Liard", "rows.c0.plural": "Liards" }))!;
    coins = setCoins(withCoinAt(coins, "c0", OUT_OF_PLAY)).coins;
    expect(coins.map(({ rate }) => rate)).toEqual([null, 20, null]);
    expect(await refusalOf(edit(coins, { "rows.c3.name": "Liard" }))).toContain("A removed coin");
    coins = setCoins(withCoinAt((await edit(coins, { "rows.c3.name": "Obole" }))!, "c3", LOWEST)).coins;
    expect(shown(scene)).toEqual(["3 Liard", "1 Louis", "1 Écu", "0 Obole"]);
    expect(priceFacts(table.world, table.actor(ada).item("Arrow").system).map(plain)).toEqual(["Price: 2 Liards"]);

    expect(await refusalOf(player.command(ada, RECEIVE, { coins: { c0: 1 } }))).toContain("not in play");
    await player.command(ada, PAY, { coins: { c0: 3 } });
    expect(shown(scene)).toEqual(["1 Louis", "1 Écu", "0 Obole"]);
    await player.undoLogLine(ada);
    setCoins(withCoinAt(coins, "c0", "c3"));
    expect(shown(scene)).toEqual(["1 Louis", "1 Écu", "3 Liard", "0 Obole"]);
  });

  test("do not hide those of a character from another world", () => {
    const scene = market(GAMES[0]);
    scene.table.actor(scene.ada).update({ "purse.c7": 4 });
    expect(shown(scene)).toContain("4 Foreign coin (c7)");
  });
});
