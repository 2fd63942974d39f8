import { deepClone, type Data } from "../../shared/objects.ts";
import { CONFIG, session, unsupported } from "../base/state.ts";

export interface DieResult extends Data {
  result: number;
  active: boolean;
  count?: number;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: Data = {}) {
    this.options = options as Data;
  }

  get expression(): string {
    return "";
  }
  get total(): number | string | undefined {
    return undefined;
  }
  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }
  get formula(): string {
    return this.expression + (this.flavor ? `[${this.flavor}]` : "");
  }

  evaluate(options: Data = {}): this | Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }
  _evaluate(_options: Data): this | Promise<this> {
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const own = SERIALIZE_ATTRIBUTES.map((key): [string, unknown] => [key, Reflect.get(this, key)]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(own) };
  }

  static fromData(data: Data): RollTerm {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term =
      known.find(({ name }) => name === data.class) ?? unsupported(`The unregistered term ${String(data.class)}`);
    return Object.assign(new Term(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }
  override get expression(): string {
    return String(this.number);
  }
  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: Data = {}) {
    super(data);
    this.operator = String(data.operator);
    this._evaluated = true;
  }
  override get expression(): string {
    return ` ${this.operator} `;
  }
  override get total(): string {
    return this.expression;
  }
}

export class Die extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static DENOMINATION = "d";
  static MODIFIERS: Record<string, unknown> = { min: "minimum", x: "explode" };
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = (data.modifiers as string[] | undefined) ?? [];
    this.results = (data.results as DieResult[] | undefined) ?? [];
    if (this.results.length) this._evaluated = true;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ count, result }) => count ?? result);
  }
  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override async _evaluate(options: Data): Promise<this> {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < this.number) await this.roll(options);
    for (const modifier of this.modifiers) {
      const handler = (this.constructor as typeof Die).MODIFIERS[/^[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? ""];
      const method: unknown = typeof handler === "string" ? Reflect.get(this, handler) : handler;
      if (typeof method !== "function") unsupported(`The dice modifier "${modifier}"`);
      await method.call(this, modifier);
    }
    return this;
  }

  async roll({ minimize, maximize }: Data = {}): Promise<DieResult> {
    // As in Foundry, the result is not there until the promise settles.
    await Promise.resolve();
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }
  randomFace(): number {
    const queued = session.dice.shift();
    if (queued !== undefined && (queued < 1 || queued > this.faces))
      throw new Error(`A d${this.faces} cannot show ${queued}`);
    return queued ?? this.mapRandomFace(CONFIG.Dice.randomUniform());
  }
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  minimum(modifier: string): void {
    const floor = Number(modifier.slice("min".length));
    for (const result of this.results)
      if (result.result < floor) Object.assign(result, { count: floor, rerolled: true });
  }
  async explode(modifier: string): Promise<void> {
    if (!/^x\d*$/.test(modifier)) unsupported(`The dice modifier "${modifier}"`);
    const target = Number(modifier.slice(1) || this.faces);
    for (const result of this.results) {
      if (!result.active || result.result !== target) continue;
      if (this.results.length > 1000) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      result.exploded = true;
      await this.roll();
    }
  }
}
