import { PARTY } from "../../../src/core/data/party-model.ts";
import { gameOf } from "../../../src/core/data/registry.ts";
import { effectSource } from "../../../src/core/engine/active-effects/source.ts";
import { EFFECT_SCHEMA } from "../../../src/core/engine/active-effects/spec.ts";
import { formerNamesAfter, isSkill, refreshedLinks, skillsOf } from "../../../src/core/engine/actors/skills.ts";
import { linksAfterRenaming } from "../../../src/core/engine/ammunition/stacks.ts";
import { statusesDue } from "../../../src/core/engine/actors/statuses.ts";
import { isParty } from "../../../src/core/engine/party/party.ts";
import type { World } from "../../../src/core/engine/world.ts";
import { cleanData } from "../../../src/core/rules/field-values.ts";
import { setValueAt } from "../../../src/core/rules/json.ts";

export interface ItemSource {
  _id?: string;
  type: string;
  name?: string;
  sort?: number;
  system?: object;
  /** As Foundry stores them: see `effectOf`. */
  effects?: object[];
}

let effectsMade = 0;

/** An Active Effect's stored data, from as much of an `EffectSpec` as a test cares to give. */
export function effectOf(spec: object) {
  effectsMade += 1;
  return effectSource(`effect${String(effectsMade).padStart(10, "0")}`, cleanData(EFFECT_SCHEMA, spec), "Effect");
}

export class MemoryEffect {
  constructor(readonly _source: any) {}
}

export interface Token {
  name: string;
  hidden: boolean;
  /** Its place along a line. */
  metres: number;
}

/** Values by dotted path under `system`, such as `{ "luck.value": 3 }`. */
export type Edit = Record<string, unknown>;

function modelClassOf(kind: "actors" | "items", type: string): any {
  const Model = isParty({ type }) ? PARTY.model : gameOf(type)?.[kind][type]?.model;
  if (!Model) throw new Error(`No game has the sub-type ${type}`);
  return Model;
}

/** Copies and cleans only the fields that the edit touches: the rest of a source is clean, and never changes. */
function edited(Model: any, source: object, edit: Edit): object {
  const fields = {};
  const touched = {};
  for (const path of Object.keys(edit)) {
    const [name] = path.split(".");
    if (!Model.storedFields[name]) continue;
    fields[name] = Model.storedFields[name];
    if (name !== path) touched[name] = structuredClone(source[name]);
  }
  for (const [path, value] of Object.entries(edit)) setValueAt(touched, path, structuredClone(value));
  return { ...source, ...cleanData<object>(fields, touched) };
}

function pathsOf(nested: object, prefix = ""): [string, unknown][] {
  return Object.entries(nested).flatMap(([key, value]) => {
    const isBranch = value?.constructor === Object;
    return isBranch ? pathsOf(value, `${prefix}${key}.`) : [[prefix + key, value]];
  });
}

/** What an item's real data model reads of its Item. */
export class MemoryItem {
  readonly id: string;
  readonly type: string;
  readonly sort: number;
  readonly effects: MemoryEffect[];
  name: string;
  system: any;

  constructor(
    readonly actor: MemoryActor,
    source: ItemSource & { _id: string },
  ) {
    this.id = source._id;
    this.type = source.type;
    this.name = source.name ?? "Item";
    this.sort = source.sort ?? 0;
    this.effects = (source.effects ?? []).map((effect) => new MemoryEffect(effect));
    this.#load(cleanData(modelClassOf("items", this.type).storedFields, source.system ?? {}), {});
  }

  get parent() {
    return this.actor;
  }

  get source(): ItemSource {
    const effects = this.effects.map(({ _source }) => _source);
    return { _id: this.id, type: this.type, name: this.name, sort: this.sort, system: this.system._source, effects };
  }

  toObject(): ItemSource {
    return structuredClone(this.source);
  }

  /** Stores values, and leaves its actor to be prepared again. */
  write(edit: Edit) {
    this.#load(this.system._source, edit);
  }

  update(edit: Edit) {
    this.write(edit);
    this.actor.update({});
  }

  rename(name: string) {
    if (isSkill(this.system)) this.write({ formerNames: formerNamesAfter(this.system, name) });
    const formerName = this.name;
    this.name = name;
    this.#relink(false);
    for (const { id, ammunition } of linksAfterRenaming(this.actor.system.items, this.system, formerName)) {
      this.actor.item(id).write({ ammunition });
    }
    this.actor.update({});
  }

  delete() {
    this.#relink(true);
    this.actor.items.contents.splice(this.actor.items.contents.indexOf(this), 1);
    this.actor.update({});
  }

  #relink(isDeleted: boolean) {
    const skills = skillsOf(this.actor.system);
    for (const item of this.actor.items) {
      item.write(refreshedLinks(item.system, skills, ({ id }) => id === this.id, isDeleted));
    }
  }

  #load(source: object, edit: Edit) {
    const Model = modelClassOf("items", this.type);
    this.system = new Model(edited(Model, source, edit), this);
    this.system.prepareBaseData();
    this.system.prepareDerivedData();
  }
}

class Items {
  readonly contents: MemoryItem[] = [];

  get(id: string) {
    return this.contents.find((item) => item.id === id);
  }

  [Symbol.iterator]() {
    return this.contents.values();
  }
}

/** What an actor needs of the world that holds it. */
type Home = World & { newId(): string; afterEdit(uuid: string): void };

interface ActorSetup {
  uuid: string;
  type: string;
  name: string;
  system: object;
  items: ItemSource[];
  /** The ids of the players who own it. */
  owners: Set<string>;
  /** The actor that an unlinked token was made from. */
  base?: MemoryActor;
}

/** What an actor's real data model reads of its Actor. Foundry's own changes on an effect are not applied. */
export class MemoryActor {
  readonly uuid: string;
  readonly type: string;
  readonly owners: Set<string>;
  readonly base: MemoryActor | undefined;
  readonly items = new Items();
  readonly effects: MemoryEffect[] = [];
  readonly #plainStatuses = new Set<string>();
  name: string;
  token: Token | undefined;
  /** Its data model, made anew at each write as in Foundry. */
  system: any;
  readonly #world: Home;
  #conditions: Record<string, boolean> | undefined;

  constructor(world: Home, setup: ActorSetup) {
    this.#world = world;
    this.uuid = setup.uuid;
    this.type = setup.type;
    this.name = setup.name;
    this.owners = setup.owners;
    this.base = setup.base;
    for (const item of setup.items) this.items.contents.push(new MemoryItem(this, { _id: world.newId(), ...item }));
    this.#load(cleanData(modelClassOf("actors", this.type).storedFields, setup.system), {});
    if (!setup.base) void this.system._preCreate();
    this.#conditions = this.system.conditions();
  }

  get hasPlayerOwner() {
    return this.owners.size > 0;
  }

  get statuses(): ReadonlySet<string> {
    const inForce = this.system.effects.filter(({ isInForce }) => isInForce);
    if (inForce.length === 0) return this.#plainStatuses;
    return new Set([...this.#plainStatuses, ...inForce.flatMap(({ source }) => source.statuses ?? [])]);
  }

  /** Gives it an effect with no line in its log, and gives the effect's id. */
  addEffect(spec: object): string {
    const source = effectOf({ name: "Effect", ...spec });
    this.effects.push(new MemoryEffect(source));
    this.update({});
    return source._id;
  }

  /** Leaves it to be prepared again. */
  removeEffect(id: string) {
    this.effects.splice(0, Infinity, ...this.effects.filter(({ _source }) => _source._id !== id));
  }

  addItem(source: ItemSource): MemoryItem {
    const item = new MemoryItem(this, { _id: this.#world.newId(), ...source });
    this.items.contents.push(item);
    this.write({});
    return item;
  }

  /** An item by its id, its slug or its name. */
  item(ref: string): MemoryItem {
    const item = this.items.contents.find(({ id, name, system }) => [id, name, system.slug].includes(ref));
    if (!item) throw new Error(`${this.name} has no item ${ref}`);
    return item;
  }

  /** Edits it as its sheet would. */
  update(edit: Edit) {
    const system = {};
    for (const [path, value] of Object.entries(edit)) setValueAt(system, path, value);
    void this.system._preUpdate({ system });
    this.write(Object.fromEntries(pathsOf(system)));
    this.#world.afterEdit(this.uuid);
  }

  /** Called by the data model as it is created. */
  updateSource(changes: Edit) {
    const edit = Object.entries(changes).map(([key, value]) => [key.replace(/^system\./, ""), value]);
    this.#load(this.system._source, Object.fromEntries(edit));
  }

  /** Stores values and a log that is already clean, then brings the status effects in step with the scores. */
  write(edit: Edit, receipts: object[] = this.system._source.receipts) {
    this.#load({ ...this.system._source, receipts }, edit);
    const now = this.system.conditions();
    for (const [status, on] of statusesDue(this.#conditions, now)) this.setStatus(status, on);
    this.#conditions = now;
  }

  setStatus(status: string, on = true) {
    if (on) this.#plainStatuses.add(status);
    else this.#plainStatuses.delete(status);
  }

  #load(source: object, edit: Edit) {
    const Model = modelClassOf("actors", this.type);
    const stored: any = edited(Model, source, edit);
    // The model copies its source. The log is most of it and is never prepared, so it is shared instead.
    this.system = new Model({ ...stored, receipts: [] }, this);
    Object.assign(this.system, { _source: stored, receipts: stored.receipts });
    this.system.house = (rules) => this.#world.house(rules);
    this.system.hasPlainStatus = (status) => this.#plainStatuses.has(status);
    this.system.applyEffects();
    this.system.prepareDerivedData();
  }
}
