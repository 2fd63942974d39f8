import { GAME_IDS } from "../../support/games.ts";
import { expect, test } from "../support/table.ts";
import { seatParty } from "./party.ts";

const read = (text: string) => Number(text.replace("−", "-"));

/** Adds up "Agilité 4 + Acuité 3 − Blessures 2". Each term ends in a no-break space and its value. */
function totalOf(sum: string): number {
  const terms = [...sum.matchAll(/(?:^| )(− )?.*?\u00a0(\d+)/g)];
  return terms.reduce((total, [, minus, value]) => total + (minus ? -1 : 1) * Number(value), 0);
}

for (const id of GAME_IDS) {
  test(`${id}: each derived number of each sample has a tooltip whose sum adds up to it`, async ({ createWorld }) => {
    const { gm, heroes, foes } = await seatParty(createWorld, id);
    const numbers = await gm.page.evaluate(
      async (uuids) => {
        const found = [];
        for (const { name, sheet } of uuids.map((uuid) => fromUuidSync(uuid))) {
          await sheet.render(true);
          const show = (dataset) => sheet.options.actions.show.call(sheet, {}, { dataset });
          for (const pane of [...sheet.element.querySelectorAll("[data-pane]")].map(({ dataset }) => dataset.pane)) {
            // A derived number is one that edit mode offers to adjust.
            await show({ pane });
            await show({ show: "mode" });
            const scores = [...sheet.element.querySelectorAll(".q-score:has([name*='adjustments.']) .q-value")];
            for (const { textContent, dataset } of scores)
              found.push({ where: `${name}, ${pane}`, value: textContent, sum: dataset.tooltipText ?? "" });
            await show({ show: "mode" });
          }
          await sheet.close();
        }
        return found;
      },
      [...heroes, ...foes],
    );
    expect(numbers.length).toBeGreaterThan(heroes.length + foes.length);
    expect(numbers.filter(({ value, sum }) => totalOf(sum) !== read(value))).toEqual([]);
  });
}

test("a pool's derived maximum and Nadir's ranks show their sums in play mode", async ({ createWorld }) => {
  const loss = await seatParty(createWorld, "loss");
  await loss.gm.update(loss.hero, { "system.virtues.courage": 4, "system.adjustments.courage": -1 });
  const pool = (await loss.gm.openSheet(loss.hero)).locator("[data-pool='inspirations.courage'] .q-pool-value");
  await expect(pool).toContainText("/ 3");
  await expect(pool).toHaveAttribute("data-tooltip-text", "Adjust · Maximum: Courage\u00a04 − Adjustment\u00a01");

  const { gm, hero } = await seatParty(createWorld, "nadir");
  const ranks = (await gm.openSheet(hero)).locator(".n-facts .q-value");
  const first = read((await ranks.innerText()).split(" ")[0]);
  expect(first).toBeGreaterThan(0);
  expect(totalOf((await ranks.getAttribute("data-tooltip-text"))!)).toBe(first);
});
