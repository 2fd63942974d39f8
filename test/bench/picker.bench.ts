import { expect, test } from "../browser/support/table.ts";

const ITEMS = 5000;
const FRAME_MS = 16;

test("typing in the + of a list stays within a frame", async ({ createWorld }) => {
  const documents = Array.from({ length: ITEMS }, (_, index) => ({
    _id: `arm${index}`.padEnd(16, "x"),
    name: `Épée bâtarde du ${index}e régiment`,
    type: "lossWeapon",
    system: {},
  }));
  const store = { Compendium: [{ _id: "world.book", type: "Item", documents }] };
  const gm = await (await createWorld({ game: "loss", store: store as never })).join("gm");
  const sheet = await gm.openSheet(await gm.createActor({ type: "lossMinion", name: "Guard" }));
  await sheet.locator("[data-do=addItem][data-type=lossWeapon]").click();
  await expect(gm.page.locator(".q-picker [role=status]")).toContainText("more");
  const median = await gm.page.evaluate(async () => {
    const input = document.querySelector<HTMLInputElement>(".q-picker input")!;
    const list = document.querySelector<HTMLElement>(".q-picker [role=listbox]")!;
    const times: number[] = [];
    for (const letter of "epee batarde du 4321e regiment".replaceAll(" ", "")) {
      const drawn = new Promise((resolve) => {
        new MutationObserver(resolve).observe(list, { subtree: true, characterData: true, childList: true });
      });
      const start = performance.now();
      input.value += letter;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn;
      list.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]!;
  });
  const verdict = median < FRAME_MS ? "pass" : "MISS";
  const row = `| A keystroke in the + of a list, among ${ITEMS} items, ms | < ${FRAME_MS} | ${median.toFixed(1)} | ${verdict} |`;
  console.log(`\n| What | Target | Found | |\n|---|---|---|---|\n${row}\n`);
  expect(median).toBeLessThan(FRAME_MS);
});
