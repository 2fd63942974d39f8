import type { Stage } from "../browser/faults/stage.ts";
import type { Seat } from "../browser/support/table.ts";

export interface Drawing {
  /** Milliseconds for our context and templates, and for the browser to insert and lay out their HTML. */
  ours: number;
  browser: number;
  /** What ten times the size multiplies our time and our allocations by. */
  tenfoldTime: number;
  tenfoldMemory: number;
}

/** The same world twice, so that the small case does not pay for the large one's documents. */
type Pair = [small: Stage, large: Stage];

const ROUNDS = 40;

/** Leaves in the page `subject`: the sheet of a character with this many skills, which cost the most to draw. */
async function prepareSheet({ uuid, skill, size }) {
  const { type, system, items } = fromUuidSync(uuid).toObject();
  const copied = items.find(({ system }) => system.slug === skill);
  const skills = Array.from({ length: size }, (_, n) => ({
    type: copied.type,
    name: `${copied.name} ${(n * 37) % size}`,
    system: { ...copied.system, slug: "" },
  }));
  const sheet = await hands.open((await Actor.create({ name: "Bench", type, system, items: skills })).uuid);
  const rows = () => sheet.element.querySelectorAll("[data-item-id]").length;
  await hands.visitTabs(sheet, () => rows() >= size);
  if (rows() < size) throw new Error(`The sheet shows ${rows()} of ${size} items`);
  const { template } = sheet.constructor.PARTS.body;
  globalThis.subject = {
    draw: async () => foundry.applications.handlebars.renderTemplate(template, await sheet._prepareContext({})),
    part: () => sheet.element.querySelector("[data-application-part]"),
  };
}

/** Leaves in the page `subject`: the GM's tracker of this many unlinked NPCs, each with its initiative. */
async function prepareTracker({ uuid, size }) {
  const first = await previewTable.placeToken(fromUuidSync(uuid), { actorLink: false });
  const combat = await previewTable.addToCombat([first]);
  await combat.startCombat();
  await combat.rollInitiative(combat.combatants.map(({ id }) => id));
  const { marks } = first.actor.toObject().system;
  const copies = Array.from({ length: size - 1 }, (_, n) => {
    const own = marks.map((mark, index) => ({ ...mark, value: 1 + ((n * 7 + index * 3) % 10) }));
    return { ...first.toObject(), _id: undefined, name: `Foe ${n}`, delta: { system: { marks: own } } };
  });
  const tokens = await canvas.scene.createEmbeddedDocuments("Token", copies);
  const fighters = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
  await combat.createEmbeddedDocuments("Combatant", fighters);
  await hands.drawn();
  await ui.combat.render();
  const shown = new Set(ui.combat.element.innerHTML.match(/data-combatant-id="\w+"/g)).size;
  if (shown !== size) throw new Error(`The tracker shows ${shown} of ${size} fighters`);
  const { template } = ui.combat.constructor.PARTS.tracker;
  globalThis.subject = {
    async draw() {
      const context = {};
      await ui.combat._prepareTrackerContext(context, {});
      return foundry.applications.handlebars.renderTemplate(template, context);
    },
    part: () => ui.combat.element.querySelector('[data-application-part="tracker"]'),
  };
}

/** Runs in a page: our context and templates. */
async function draw(calls) {
  for (let call = 0; call < calls; call += 1) globalThis.subject.html = await globalThis.subject.draw();
}

/** Runs in a page: parses the HTML last drawn, puts it in its place and lays it out. */
function insert(calls) {
  const { html, part } = globalThis.subject;
  const holder = document.createElement("template");
  for (let call = 0; call < calls; call += 1) {
    holder.innerHTML = html;
    const next = holder.content.firstElementChild as HTMLElement;
    next.dataset.applicationPart = part().dataset.applicationPart;
    part().replaceWith(next);
    if (next.offsetHeight === 0) throw new Error("The HTML is not on screen");
  }
  // Painting is not part of the yardstick, so the frame that follows gets nothing to paint.
  part().replaceChildren();
}

export async function instrumentsOf({ page }: Seat) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  return {
    /** Milliseconds of the page's own thread for one call, which other programs do not lengthen by taking its core. */
    async time(work: (calls: number) => unknown, calls: number) {
      const start = await clock();
      await page.evaluate(work, calls);
      return ((await clock()) - start) / calls;
    },
    /** The bytes that one drawing allocates, whether or not they are collected. */
    async allocated(calls: number) {
      const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
      await devtools.send("HeapProfiler.startSampling", { samplingInterval: 4096, ...all });
      await page.evaluate(draw, calls);
      const { profile } = await devtools.send("HeapProfiler.stopSampling");
      const weigh = (node) => node.children.reduce((bytes, child) => bytes + weigh(child), node.selfSize);
      return weigh(profile.head) / calls;
    },
  };
}

/** The best of many rounds, in each of which both sizes draw the same number of rows. */
async function measure(pair: Pair): Promise<Drawing> {
  const [small, large] = await Promise.all(pair.map(({ gm }) => instrumentsOf(gm)));
  let [ours, tenfold, browser] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours = Math.min(ours, await small.time(draw, 20));
    tenfold = Math.min(tenfold, await large.time(draw, 2));
  }
  for (let round = 0; round < ROUNDS / 8; round += 1) browser = Math.min(browser, await small.time(insert, 4));
  const tenfoldMemory = (await large.allocated(2)) / (await small.allocated(20));
  return { ours, browser, tenfoldTime: tenfold / ours, tenfoldMemory };
}

export async function measureSheet(pair: Pair): Promise<Drawing> {
  for (const [index, { gm, hero, facts }] of pair.entries()) {
    await gm.page.evaluate(prepareSheet, { uuid: hero.actor, skill: facts.skill, size: [60, 600][index] });
  }
  return measure(pair);
}

export async function measureTracker(pair: Pair): Promise<Drawing> {
  for (const [index, { gm, foe }] of pair.entries()) {
    await gm.closeWindows();
    await gm.showTab("combat");
    await gm.page.evaluate(prepareTracker, { uuid: foe.base, size: [20, 200][index] });
  }
  return measure(pair);
}
