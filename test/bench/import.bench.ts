import { test } from "../browser/support/table.ts";
import { GAME_IDS } from "../support/games.ts";
import { report } from "./table.ts";

const RUNS = 5;

/** Runs in the page: the milliseconds that importing this many weapons into an empty world takes, and then again. */
async function measure({ id, count }: { id: string; count: number }) {
  const rows = Array.from({ length: count }, (_, index) => `Arme ${index}\t${index % 9}\tForgée, puis trempée.`);
  const text = ["Nom\tQuantité\tDescription", ...rows].join("\n");
  async function timed() {
    const start = performance.now();
    const documents = await game.system.api.importText(text, { as: `${id}Weapon` });
    if (documents?.length !== count) throw new Error(`${documents?.length} of ${count} rows were imported`);
    return performance.now() - start;
  }
  const times = { first: await timed(), again: await timed() };
  await Item.deleteDocuments(game.items.map((item: any) => item.id));
  return times;
}

/** Runs in the page: the longest that the window keeps the page busy, from a keystroke to its new preview. */
async function longestFreeze(count: number) {
  const box = document.querySelector<HTMLTextAreaElement>("#quatuor-import textarea")!;
  const rows = Array.from({ length: count }, (_, index) => `Arme ${index}\t${index % 9}\tForgée, puis trempée.`);
  box.value = ["Arme\tQuantité\tDescription", ...rows].join("\n");
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const isBusy = () => document.querySelector("#quatuor-import .q-import-body[aria-busy=true]") !== null;
  const freezes: number[] = [];
  for (let run = 0; run < 4; run += 1) {
    await new Promise(requestAnimationFrame);
    let longest = 0;
    let last = performance.now();
    box.dispatchEvent(new Event("input", { bubbles: true }));
    do {
      await tick();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (isBusy());
    freezes.push(longest);
  }
  return Math.min(...freezes);
}

test("an import takes time in proportion to its rows", async ({ createWorld }) => {
  test.slow();
  const figures: Record<"large" | "first" | "again" | "freeze", number>[] = [];
  for (const id of GAME_IDS) {
    const gm = await (await createWorld({ game: id })).join("gm");
    const small = { first: Infinity, again: Infinity };
    const large = { ...small };
    for (let run = 0; run < RUNS; run += 1) {
      for (const [best, count] of [[small, 500] as const, [large, 5000] as const]) {
        const { first, again } = await gm.page.evaluate(measure, { id, count });
        Object.assign(best, { first: Math.min(best.first, first), again: Math.min(best.again, again) });
      }
    }
    await (await gm.showTab("items")).locator(".q-import-button").click();
    await gm.page.locator("#quatuor-import .q-import-body[aria-busy=false]").waitFor({ state: "attached" });
    const freeze = await gm.page.evaluate(longestFreeze, 5000);
    figures.push({ large: large.first, first: large.first / small.first, again: large.again / small.again, freeze });
    await gm.leave();
  }
  const column = (key: keyof (typeof figures)[number]) => figures.map((figure) => figure[key]);
  report([
    ["Importing 5,000 rows, ms", ["<", 10_000], column("large")],
    ["… over the time of 500", ["≤", 11], column("first")],
    ["… the same, when they are all there already", ["≤", 11], column("again")],
    ["Longest freeze as 5,000 rows are previewed, ms", ["<", 100], column("freeze")],
  ]);
});
