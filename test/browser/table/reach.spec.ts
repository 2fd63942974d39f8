/** The short form of `access.spec.ts`, and the proof that its checks can fail. */
import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { beginTour, faultsIn, violationsIn } from "../tour/checks.ts";
import { tourActors, tourItems } from "../tour/sheets.ts";

/** Shows this markup alone in a box of 300 by 200 pixels, and gives the faults found in it. */
function faultsOf({ page }: Seat, html: string): Promise<string[]> {
  return page.evaluate((html) => {
    const box = document.body.appendChild(document.createElement("div"));
    box.className = "quatuor";
    box.style.cssText = "position: fixed; inset: 100px; z-index: 999; display: flex; width: 300px; height: 200px";
    box.innerHTML = `<div class="q-root">${html}</div>`;
    const name = `box ${gallery.exhibits.length}`;
    gallery.add(name, box);
    box.remove();
    return gallery.faults.splice(0).map((fault) => fault.replace(`${name}: `, ""));
  }, html);
}

test("no control of Loss's sheets is out of reach, and one that is would be found", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss", language: "fr" })).join("gm");
  await beginTour(gm, true);
  await gm.page.evaluate(tourActors, "loss");
  await gm.page.evaluate(tourItems, "loss");
  expect(await faultsIn(gm)).toEqual([]);

  const far = `<p style="height: 400px"></p><button>Far</button>`;
  expect(await faultsOf(gm, `<div style="overflow: auto">${far}</div>`), "a wheel gets there").toEqual([]);
  expect(await faultsOf(gm, `<div style="overflow: hidden">${far}</div>`)).toContain("button. “Far” is cut off");
  expect(await faultsOf(gm, `<button style="position: fixed; top: 760px">Low</button>`)).toEqual([
    "button. “Low” is off the screen",
  ]);
  const nested = `<div style="overflow: auto"><div style="height: 90px; overflow: auto">${far}</div>${far}</div>`;
  expect(await faultsOf(gm, nested)).toEqual(["button. “Far” is hidden in a list that scrolls inside another"]);
  // A list that is squeezed, and spills under the box that follows it.
  const squeezed = `<div style="height: 20px"><p><input type="checkbox" aria-label="Seen"></p>
    <p style="padding-top: 20px"><input type="checkbox" aria-label="Under"></p></div>
    <p style="position: relative; height: 100px">Text</p>`;
  expect(await faultsOf(gm, squeezed)).toEqual(["input. “Under” is covered by p. “Text”"]);
  const prose = `<div style="overflow: auto"><p style="height: 400px">Long</p></div>`;
  expect(await faultsOf(gm, prose)).toEqual(["div. “Long” cannot be scrolled by keyboard"]);
  const mute = `<p><span data-action="a">Mouse</span></p><p><button style="outline: none">Unmarked</button></p>`;
  expect(await faultsOf(gm, mute)).toEqual([
    "span. “Mouse” is out of the keyboard's reach",
    "button. “Unmarked” does not show the focus",
  ]);
});

test(
  "the checks catch cut text, a nameless button and a colour too faint for one theme",
  SWEEP,
  async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "loss" })).join("gm");
    await beginTour(gm, true);
    expect(await faultsOf(gm, "<p><button>Named</button></p><p>Plain</p>")).toEqual([]);
    const flawed = `<p><button></button></p><p style="color: #333">Faint on dark</p>
    <p style="width: 30px; overflow: hidden; white-space: nowrap">Far too long</p>`;
    expect(await faultsOf(gm, flawed)).toEqual(["p. “Far too long” overflows"]);
    const rules = (await violationsIn(gm)).map((violation) => violation.split(":")[0]);
    expect(rules).toEqual(["light button-name", "dark color-contrast"]);
  },
);
