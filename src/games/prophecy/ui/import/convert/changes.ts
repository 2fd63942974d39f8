import type { Conversion } from "../../../../../core/engine/index.ts";
import { phrase } from "../../../../../core/rules/index.ts";
import type { Part } from "./part.ts";

interface Change {
  effect: string;
  key: string;
  type: "add" | "override" | undefined;
  value: string;
  isActive: boolean;
}

/** Foundry 13 numbers them, and 14 names them. */
const TYPES = new Map<string, Change["type"]>([
  ["2", "add"],
  ["add", "add"],
  ["5", "override"],
  ["override", "override"],
]);

function changesOf(effect: Part, isOfItem: boolean): Change[] {
  const name = effect.at("name").text();
  const isActive = !effect.at("disabled").isTicked() && !(isOfItem && effect.at("transfer").raw() === false);
  const list = effect.at("system.changes").isList ? effect.at("system.changes") : effect.at("changes");
  const changes = list.parts().map((change) => ({
    effect: name,
    key: change.at("key").text(),
    type: TYPES.get(change.at("type").text() || change.at("mode").text()),
    value: change.at("value").text(),
    isActive,
  }));
  const statuses = effect.at("statuses").text();
  if (statuses && isActive) effect.conversion.keep("PROPHECY.convert.label.condition", name || statuses);
  if (list.isList || list.isAbsent) effect.raw();
  return changes.filter(({ key }) => key !== "");
}

/** The file's Active Effects. They are folded into the scores, so that the player sees the same numbers. */
export class Changes {
  readonly #conversion: Conversion;
  readonly #all: Change[];
  readonly #byKey = new Map<string, Change[]>();
  readonly #folded = new Set<Change>();

  constructor(file: Part) {
    const ofItems = file
      .at("items")
      .parts()
      .flatMap((item) => item.at("effects").parts());
    const own = file.at("effects").parts();
    this.#conversion = file.conversion;
    this.#all = [...ofItems.flatMap((each) => changesOf(each, true)), ...own.flatMap((each) => changesOf(each, false))];
    for (const change of this.#all.filter(({ isActive, type }) => isActive && type)) {
      const sameKey = this.#byKey.get(change.key) ?? [];
      sameKey.push(change);
      this.#byKey.set(change.key, sameKey);
    }
  }

  /** What the value at this path comes to. An override comes after all that adds. */
  applyTo(path: string, stored: number | undefined): number | undefined {
    let added = stored;
    let override: number | undefined;
    for (const change of this.#byKey.get(path) ?? []) {
      const amount = this.#conversion.number(change.value, change.effect || path);
      this.#folded.add(change);
      if (amount === undefined) continue;
      if (change.type === "override") override = amount;
      else added = (added ?? 0) + amount;
    }
    return override ?? added;
  }

  /** Once all the scores are worked out. */
  report(): void {
    const names = [...new Set([...this.#folded].map(({ effect, key }) => effect || key))].join(", ");
    if (names) this.#conversion.guess(phrase("PROPHECY.convert.folded", { names }));
    for (const change of this.#all) {
      const { effect, key, type, value } = change;
      const label = this.#folded.has(change) ? "PROPHECY.convert.label.folded" : "PROPHECY.convert.label.notApplied";
      const sign = type === "add" && /^\d/.test(value) ? "+" : "";
      const target = key.replace(/^system\.|\.data\b|\.(mod|add)$/g, "");
      this.#conversion.keep(label, `${effect} (${target} ${type === "override" ? "= " : sign}${value})`);
    }
  }
}
