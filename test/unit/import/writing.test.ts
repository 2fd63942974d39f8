import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { MergeRules } from "../../../src/core/engine/import/write/merge.ts";
import { ROWS_BETWEEN_PAUSES } from "../../../src/core/engine/import/pause.ts";
import { planImport, withCharacters } from "../../../src/core/engine/import/write/plan-import.ts";
import { planStore, type Row } from "../../../src/core/engine/import/write/plan.ts";
import { sheetStore } from "../../../src/core/engine/import/write/sheet-store.ts";
import type { Store, StoredDocument, Swap } from "../../../src/core/engine/import/write/store.ts";
import { carryOut, takeBack } from "../../../src/core/engine/import/write/transaction.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { createTable } from "../support/table.ts";

let made = 0;
const newId = () => `made${String((made += 1)).padStart(12, "0")}`;

function rulesOf(game: any): MergeRules {
  const typesOf = (kind: string) =>
    Object.entries<any>(game[kind]).map(([type, { model }]) => {
      return [type, { isActor: kind === "actors", fields: model.storedFields, img: "icon.svg" }];
    });
  return {
    types: Object.fromEntries([...typesOf("items"), ...typesOf("actors")]),
    skillType: `${game.id}Skill`,
    lowerIsBetter: game.items[`${game.id}Skill`].model.lowerIsBetter,
    isSameHtml: (first, second) => first === second,
    newId,
  };
}
const rules = rulesOf(prophecy);

/** Writes one document at a time, and fails once `writesLeft` runs out. */
class MemoryStore implements Store {
  writesLeft = Infinity;
  recovers = true;
  readonly idFor = newId;

  constructor(public documents: StoredDocument[] = []) {}

  read() {
    return Promise.resolve(structuredClone(this.documents));
  }

  async write(swaps: readonly Swap[]) {
    for (const { id, after } of swaps) {
      await Promise.resolve();
      if (this.writesLeft === 0) {
        if (this.recovers) this.writesLeft = Infinity;
        throw new Error("Out of reach");
      }
      this.writesLeft -= 1;
      const index = this.documents.findIndex(({ _id }) => _id === id);
      this.documents.splice(index < 0 ? Infinity : index, 1, ...(after ? [structuredClone(after)] : []));
    }
  }
}

const stored = (name: string, system: object, type = "prophecyWeapon", more = {}): any => {
  return { _id: newId(), type, name, img: "icon.svg", system, ...more };
};
const rowsOf = (type: string, ...entries: [string, object, object?][]): Row[] =>
  entries.map(([name, system, more], index) => {
    const source: any = { type, name, system, ...more };
    return { line: index + 1, source, remarks: [], file: "", isWhole: false, columns: [] };
  });
const weapons = (...entries: [string, object][]) => rowsOf("prophecyWeapon", ...entries);
const planOn = async (store: Store, rows: Row[], by = rules) => planStore(by, store, await store.read(), rows);
const fatesOf = ({ rows }: { rows: { fate: string }[] }) => rows.map(({ fate }) => fate);

describe("the plan", () => {
  test("updates by sub-type and name, however written, and leaves alone what the text does not give", async () => {
    const sword = stored("Épée", { damage: { bonus: 1, dice: 2 }, hands: 2, price: { silver: 5 } });
    const store = new MemoryStore([sword, stored("Dague", { hands: 1 }), stored("Arc", {}, "prophecyGear")]);
    const rows = weapons(["EPEE", { damage: { bonus: 7 }, price: { gold: 1 } }], ["dague", { hands: 1 }], ["Arc", {}]);
    const plan = await planOn(store, rows);
    expect(fatesOf(plan)).toEqual(["updated", "unchanged", "new"]);
    expect(plan.swaps[0].after).toEqual({
      ...sword,
      system: { damage: { bonus: 7, dice: 2 }, hands: 2, price: { gold: 1 } },
    });
  });

  test("makes one document of two rows of one name, and pairs stored namesakes in order", async () => {
    const rows = weapons(["Dague", { hands: 1, initiative: 1 }], ["dague", { hands: 2 }]);
    const fresh = await planOn(new MemoryStore(), rows);
    expect(fatesOf(fresh)).toEqual(["new", "merged"]);
    expect(fresh.swaps.map(({ after }) => after?.system)).toEqual([{ hands: 2, initiative: 1 }]);
    const twins = new MemoryStore([stored("Dague", { hands: 1, initiative: 1 }), stored("Dague", { hands: 2 })]);
    expect(fatesOf(await planOn(twins, rows))).toEqual(["unchanged", "unchanged"]);
  });

  test("pauses in a long text, still pairs rows across a pause, and can be abandoned at one", async () => {
    const names = Array.from({ length: 2 * ROWS_BETWEEN_PAUSES }, (_, index) => `Arme ${index}`);
    const rows = weapons(...[...names, names[0]].map((name): [string, object] => [name, {}]));
    let pauses = 0;
    const plan = await planStore(rules, new MemoryStore(), [], rows, async () => void (pauses += 1));
    expect(pauses).toBe(2);
    expect(fatesOf(plan)).toEqual([...names.map(() => "new"), "merged"]);
    const abandon = () => Promise.reject(new Error("outdated"));
    await expect(planStore(rules, new MemoryStore(), [], rows, abandon)).rejects.toThrow("outdated");
  });

  test("keeps the items of an NPC that its row does not name", async () => {
    const items = [stored("Esquive", { value: 6 }, "prophecySkill"), stored("Fouet", {})];
    const store = new MemoryStore([stored("Garde", {}, "prophecyNpc", { items })]);
    const given = rowsOf("prophecySkill", ["Esquive", { value: 4 }], ["Course", { value: 2 }]).map((row) => row.source);
    const { swaps } = await planOn(store, rowsOf("prophecyNpc", ["Garde", {}, { items: given }]));
    const levels = swaps[0].after?.items?.map(({ name, system }) => [name, system.value]);
    expect(levels).toEqual([
      ["Esquive", 4],
      ["Fouet", undefined],
      ["Course", 2],
    ]);
  });

  test("replaces a character by its file, but for its earned skills, and not once it has been played", async () => {
    const skill = (name: string, value: number) => stored(name, { value }, "prophecySkill");
    const items = [skill("Esquive", 6), skill("Course", 3), stored("Fouet", {})];
    const hero = stored("Ada", { renown: 1, log: {} }, "prophecyCharacter", { items });
    const [row] = rowsOf("prophecyCharacter", ["Ada", { renown: 2 }, { items: [skill("Esquive", 4)] }]);
    const file = [{ ...row, isWhole: true }];
    const { after } = (await planOn(new MemoryStore([hero]), file)).swaps[0];
    expect(after?.system).toEqual({ renown: 2 });
    expect(after?.items?.map(({ name, system }) => [name, system.value])).toEqual([
      ["Esquive", 6],
      ["Course", 3],
    ]);
    hero.system.log = { s0: [{}] };
    expect(fatesOf(await planOn(new MemoryStore([hero]), file))).toEqual(["leftOut"]);
  });

  test("leaves out an unreadable row and one that has no place, and refuses too many for a sheet", async () => {
    const [bad, good] = weapons(["A", {}], ["B", {}]);
    bad.remarks.push({ kind: "unreadable", why: { key: "QUATUOR.refuse.malformed" } });
    const store = new MemoryStore();
    const storeFor = (type: string) => (type === "prophecyWeapon" ? store : undefined);
    const plan = await planImport(rules, [bad, ...rowsOf("prophecyNpc", ["C", {}]), good], storeFor, "MISFIT");
    expect(fatesOf(plan)).toEqual(["leftOut", "leftOut", "new"]);
    expect(plan.rows[1].remarks[0].why.key).toBe("MISFIT");
    const sheet = Object.assign(new MemoryStore(), { owner: "Ada" });
    await expect(planImport(rules, Array(501).fill(good), () => sheet, "")).rejects.toThrow("sheetRows");
  });
});

describe("writing and undoing", () => {
  const name = fc.constantFrom("Épée", "epee", "Dague", "Arc", "Hache", "?");
  const system = fc.record({ hands: fc.nat(2), damage: fc.record({ bonus: fc.nat(2) }) }, { requiredKeys: [] });
  const entries = fc.array(fc.tuple(name, system), { maxLength: 8 });
  const storeOf = (held: [string, object][]) => new MemoryStore(held.map(([name, system]) => stored(name, system)));

  test("a second import changes nothing, and an undo puts all back", async () => {
    await fc.assert(
      fc.asyncProperty(entries, entries, async (held, given) => {
        const store = storeOf(held);
        const before = await store.read();
        const { written } = await carryOut([await planOn(store, weapons(...given))]);
        expect((await planOn(store, weapons(...given))).swaps).toEqual([]);
        expect(await takeBack(written)).toEqual({ kept: [], remaining: [] });
        expect(store.documents).toEqual(before);
      }),
    );
  });

  test("a write that fails at any point leaves nothing", async () => {
    await fc.assert(
      fc.asyncProperty(entries, entries, fc.nat(7), async (held, given, writesLeft) => {
        const store = Object.assign(storeOf(held), { writesLeft });
        const before = await store.read();
        const plan = await planOn(store, weapons(...given));
        const { failure, written } = await carryOut([plan]);
        expect(failure !== undefined).toBe(plan.swaps.length > writesLeft);
        if (failure) expect([store.documents, written]).toEqual([before, []]);
      }),
    );
  });

  test("what could not be taken back after a failure can be undone later", async () => {
    const store = Object.assign(new MemoryStore(), { writesLeft: 1, recovers: false });
    const { failure, written } = await carryOut([await planOn(store, weapons(["A", {}], ["B", {}]))]);
    expect([failure?.error, store.documents.length]).toEqual([new Error("Out of reach"), 1]);
    expect((await takeBack(written)).remaining).toHaveLength(1);
    store.writesLeft = Infinity;
    expect(await takeBack(written)).toEqual({ kept: [], remaining: [] });
    expect(store.documents).toEqual([]);
  });

  test("an undo leaves and names what was edited or put to use since", async () => {
    const store = new MemoryStore([stored("Old", { hands: 1 })]);
    const rows = weapons(["Old", { hands: 2 }], ["Edited", {}], ["Placed", {}], ["Deleted", {}], ["Untouched", {}]);
    const { written } = await carryOut([await planOn(store, rows)]);
    const [old, edited, placed] = store.documents;
    old.system.initiative = 3;
    edited.name = "Renamed";
    store.documents.splice(3, 1);
    Object.assign(store, { idsInUse: () => new Set([placed._id]) });
    expect((await takeBack(written)).kept).toEqual(["Old", "Edited", "Placed"]);
    expect(store.documents).toEqual([old, edited, placed]);
  });
});

describe("on sheets", () => {
  function heroOf(game: any, items: object[]) {
    const table = createTable(game);
    const uuid = table.createActor({ type: `${game.id}Character`, name: "Ada", items } as any);
    const { client } = table.join("gm");
    const actor = () => client.world.actor(uuid)!;
    const valuesOf = (path: string) =>
      Object.fromEntries(actor().items.map((item) => [item.name, item.storedAt(path)]));
    return { actor, valuesOf, sheet: sheetStore(client, actor()) };
  }

  test("every character gets the skills and keeps a better level, in one line of its log", async () => {
    const { actor, valuesOf, sheet } = heroOf(prophecy, [
      { type: "prophecySkill", name: "Nage", system: { slug: "swimming", value: 7, casteSkill: true } },
      { type: "prophecySkill", name: "Forge", system: { value: 1 } },
    ]);
    const list = new MemoryStore([stored("Chasse", { attribute: "mental" }, "prophecySkill")]);
    const swimming: [string, object] = ["Swimming", { value: 2, attribute: "social", casteSkill: false }];
    const rows = rowsOf("prophecySkill", swimming, ["Forge", { value: 2 }], ["Chasse", {}]);
    const plan = await withCharacters(rules, await planImport(rules, rows, () => list, ""), [sheet]);
    expect(fatesOf(plan)).toEqual(["new", "new", "updated"]);
    expect(plan.rows[0].remarks.map(({ why }) => phraseText(why))).toEqual([
      "Ada keeps what they have earned in this skill.",
    ]);

    const { written } = await carryOut(plan.writes);
    expect(valuesOf("value")).toEqual({ Nage: 7, Forge: 2, Chasse: 0 });
    expect(valuesOf("attribute")).toEqual({ Nage: "social", Forge: "physical", Chasse: "mental" });
    expect(valuesOf("casteSkill").Nage).toBe(true);
    expect(actor().receipts.map(({ label }) => label)).toEqual(["QUATUOR.importWindow.log.done"]);
    await takeBack(written);
    expect(valuesOf("value")).toEqual({ Nage: 7, Forge: 1 });
    expect(list.documents.map(({ name }) => name)).toEqual(["Chasse"]);
  });

  test("in Nadir, the better level is the lower", async () => {
    const skill = (name: string, mastery: number) => ({ type: "nadirSkill", name, system: { mastery } });
    const { valuesOf, sheet } = heroOf(nadir, [skill("Forge", -3), skill("Chasse", 1)]);
    const rows = rowsOf("nadirSkill", ["Forge", { mastery: -1 }], ["Chasse", { mastery: -1 }]);
    await carryOut([await planOn(sheet, rows, rulesOf(nadir))]);
    expect(valuesOf("mastery")).toEqual({ Forge: -3, Chasse: -1 });
  });
});
