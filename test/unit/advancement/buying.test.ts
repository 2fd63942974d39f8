import { describe, expect, test } from "vitest";
import { ADVANCE } from "../../../src/core/engine/advancement/purchase.ts";
import { ledgerOf, totalsOf } from "../../../src/core/ui/advancement/ledger.ts";
import { GAMES } from "../../../src/games/index.ts";
import { refusalOf, seededRandom } from "../support/table.ts";
import { shopScene } from "./scene.ts";

type Scene = Awaited<ReturnType<typeof shopScene>>;

async function pricedScene(game, rule = "niveau + 1") {
  const scene = await shopScene(game);
  const raised = scene.shop.kinds.filter(({ scale }) => scale !== "flat" && scale !== "listed");
  await scene.setPrices(Object.fromEntries(raised.map(({ id }) => [id, rule])));
  return scene;
}

const steps = ({ rows }: Scene) => rows().filter(({ note, price }) => note.includes("→") && price !== "");

/** Every score and pool, and the experience left. */
const snapshot = ({ rows, table, hero, state }: Scene) => ({
  rows: rows().map(({ ware, note }) => `${ware} ${note}`),
  pools: table.pools(hero),
  left: state().experienceLeft,
});

describe.each(GAMES)("$id", (game) => {
  test("every ware has a kind that the GM can price", async () => {
    const { shop, state } = await shopScene(game);
    const wares = [...shop.rules.wares(state()), ...(shop.rules.acquisitions?.(state()) ?? [])];
    const priced = shop.kinds.map(({ id }) => id);
    expect(wares.filter(({ kind }) => !priced.includes(kind))).toEqual([]);
  });

  test("no row shows odds that do not move", async () => {
    const { rows } = await shopScene(game);
    const shown = rows().flatMap(({ odds }) => (odds ? [odds.text.split(" → ")] : []));
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.filter(([before, after]) => before === after)).toEqual([]);
  });

  test("the odds shown are those of the roll's dialog, before and after", async () => {
    const scene = await pricedScene(game, "1");
    const { player, hero, state } = scene;
    const rollables = state().rollables();
    const compared = { scores: 0, trained: 0, untrained: 0 };
    for (const { ware, level } of steps(scene)) {
      const isItem = !ware.includes(".") && state().items.some(({ id }) => id === ware);
      const isScore = /^(characteristics|attributes|traits|virtues)\./.test(ware);
      const ref = isItem ? ware : isScore && rollables.find((each) => ware.endsWith(`.${each.ref}`))?.ref;
      const skills = level === 1 ? "untrained" : "trained";
      if (!ref || (isItem && compared[skills] === 3)) continue;
      const row = steps(scene).find((each) => each.ware === ware)!;
      const difficulty = /\d+/.exec(row.odds?.difficulty ?? "")?.[0];
      const oddsInDialog = async () => {
        const dialog = await player.openRoll(hero, ref, difficulty ? { difficulty: Number(difficulty) } : {});
        const shown = dialog.view.preview?.odds.text ?? "0%";
        await dialog.close();
        return shown;
      };
      const before = await oddsInDialog();
      await scene.click(row);
      const after = await oddsInDialog();
      expect(row.odds?.text, row.name).toBe(before === after ? undefined : `${before} → ${after}`);
      compared[isItem ? skills : "scores"] += 1;
    }
    expect(compared.scores).toBeGreaterThan(7);
    expect(compared.trained).toBe(3);
  });

  test("any run of purchases, refunded or undone, leaves the character as it was", async () => {
    const scene = await pricedScene(game);
    const random = seededRandom(3);
    const start = snapshot(scene);
    for (const takeBack of [() => scene.refund(), () => scene.player.undoLogLine(scene.hero)]) {
      for (let count = 0; count < 8; count += 1) {
        const choices = steps(scene).filter(({ ware, level }) => level > 1 || ware.includes("."));
        const row = choices[Math.floor(random() * choices.length)];
        const { experienceLeft } = scene.state();
        await scene.click(row);
        expect(scene.state().experienceLeft).toBe(experienceLeft - (row.level + 1) * (row.note.includes("×") ? 2 : 1));
      }
      for (let count = 0; count < 8; count += 1) await takeBack();
      expect(snapshot(scene)).toEqual(start);
    }
  });

  test("a second click on the same button buys nothing, and levels are refunded newest first", async () => {
    const scene = await pricedScene(game, "4");
    const [row] = steps(scene);
    await scene.click(row);
    expect(await refusalOf(scene.click(row))).toContain("nothing more was bought");
    await scene.click(scene.row(row.name));
    const [, first, second] = scene.state().experience;
    expect(await refusalOf(scene.refund(first.label))).toContain(`Refund “${second.label}” first`);
    const ledger = ledgerOf(scene.table.world, scene.state());
    expect(ledger.map(({ blocked }) => blocked !== "")).toEqual([false, true, false]);
    expect(ledger[0].detail).toContain(scene.player.client.user.name);
    expect(totalsOf(scene.state())).toEqual({ earned: 500, spent: 8, left: 492 });
  });

  test("the writer takes the GM's price, never the buyer's, and gives no credit", async () => {
    const scene = await pricedScene(game, "4");
    const [row] = steps(scene);
    await scene.setPrices({ [scene.shelves()[0].kind]: "501" });
    expect(await refusalOf(scene.click(row))).toContain("costs 501");
    expect(scene.row(row.name).button?.blocked).toBe("1 point of experience short.");
    expect(await refusalOf(scene.click(scene.row(row.name)))).toContain("not enough left (500)");
    const stranger = scene.table.join("player2");
    expect(await refusalOf(stranger.command(scene.hero, ADVANCE, { ware: row.ware, price: null }))).toContain("own");
    expect(scene.state().experienceLeft).toBe(500);
  });

  test("no price is invented, and one that is typed is marked so in the ledger", async () => {
    const scene = await shopScene(game);
    const priced = scene.shelves().filter(({ rule }) => rule !== "");
    const known = game.id === "prophecy" ? ["skill", "discipline", "sphere", "spell", "privilege"] : [];
    expect(priced.map(({ kind }) => kind)).toEqual(known);
    const dialog = await scene.open(scene.rows().find(({ price }) => price === "")!);
    expect(dialog.text).toContain("The GM has set no price");
    await dialog.enter({ price: "7" }).submit();
    expect(ledgerOf(scene.table.world, scene.state())[0]).toMatchObject({ amount: -7 });
    expect(ledgerOf(scene.table.world, scene.state())[0].detail).toContain("price typed in");
  });
});
