import { asData, type Data } from "../../shared/objects.ts";
import { renderTemplate } from "../applications/handlebars.ts";
import { CONFIG, onlyOn, unsupported } from "../base/state.ts";
import { escapeHTML, getProperty } from "../base/utils.ts";
import { applyMode } from "../documents/modes.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

const TERM = /^(?:(\d*)d(\d+)([a-z][a-z\d<>=]*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?$/i;

function parseTerm(text: string): RollTerm {
  if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
  const [, count, faces, modifiers = "", number, flavor] = TERM.exec(text) ?? unsupported(`The formula term "${text}"`);
  const options = flavor ? { flavor } : {};
  if (number) return new NumericTerm({ number, options });
  const Term = CONFIG.Dice.terms.d ?? Die;
  return new Term({ number: count || 1, faces, modifiers: modifiers.match(/[a-z]+[^a-z]*/gi) ?? [], options });
}

export class Roll {
  static CHAT_TEMPLATE: string | undefined;
  data: unknown;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _dice: Die[] = [];
  _total: number | undefined;
  _evaluated = false;

  constructor(formula: unknown = "", data: unknown = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = Roll.parse(formula, data);
    this._formula = this.formula;
  }

  static create(formula: string, data?: unknown, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }
  static parse(formula: string, data: unknown): RollTerm[] {
    const filled = formula.replace(/@([\w.]+)/g, (_match, path: string) =>
      String(Number(getProperty(data, path) ?? 0)),
    );
    const terms = (filled.match(/[+-]|(?:\[[^\]]*\]|[^\s+-])+/g) ?? []).map(parseTerm);
    const dangling = terms.at(-1) instanceof OperatorTerm;
    const adjacent = terms.some((term, i) => i > 0 && ![term, terms[i - 1]].some((one) => one instanceof OperatorTerm));
    if (dangling || adjacent) throw new Error(`"${formula}" is not a valid formula`);
    return terms;
  }
  static validate(formula: string): boolean {
    try {
      return Roll.parse(formula, {}).length > 0;
    } catch {
      return false;
    }
  }
  static getFormula(terms: RollTerm[]): string {
    return terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }
  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Roll.fromTerms takes terms that are all evaluated, or none");
    const roll = new this(Roll.getFormula(terms), {}, options);
    roll.terms = terms;
    if (states.has(true)) Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() });
    return roll;
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get dice(): Die[] {
    return [...this._dice, ...this.terms.filter((term) => term instanceof Die)];
  }
  resetFormula(): string {
    return (this._formula = this.formula);
  }
  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  async evaluate(options: Data = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }
  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }
  async _evaluate(options: Data = {}): Promise<this> {
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }
  _evaluateTotal(): number {
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * Number(term.total), 1];
    }
    return total;
  }

  _prepareChatRenderContext({ flavor, isPrivate }: Data = {}): Promise<Data> {
    const shown = { formula: this._formula, total: this.total, flavor, tooltip: "" };
    return Promise.resolve(isPrivate ? { formula: "???", total: "?", flavor: null, tooltip: "" } : shown);
  }
  async render(options: Data = {}): Promise<string> {
    const context = await this._prepareChatRenderContext(options);
    const template = (options.template as string | undefined) ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    if (template) return renderTemplate(template, context);
    const [formula, total] = [escapeHTML(context.formula), escapeHTML(context.total)];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }
  async toMessage(given: Data = {}, { rollMode, messageMode, create = true }: Data = {}): Promise<unknown> {
    if (rollMode) onlyOn(13, "The rollMode option");
    if (messageMode) onlyOn(14, "The messageMode option");
    if (!this._evaluated) await this.evaluate();
    const data = applyMode(
      { content: String(this.total), ...given, rolls: [this] },
      (messageMode ?? rollMode) as string,
    );
    const Message = CONFIG.ChatMessage.documentClass;
    return create ? Message.create(data) : new Message(data).toObject();
  }

  toJSON(): Data {
    const { options, _dice: dice, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice, formula, terms, total, evaluated };
  }
  static fromData(data: Data): Roll {
    if (data.class && data.class !== this.name) {
      const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!Class) throw new Error(`Unable to recreate ${data.class as string} instance from provided data`);
      return Class.fromData(data);
    }
    const roll = new this(data.formula, undefined, asData(data.options));
    roll.terms = (data.terms as Data[]).map(RollTerm.fromData);
    if (data.evaluated !== false) {
      const _dice = ((data.dice as Data[] | undefined) ?? []).map(RollTerm.fromData);
      Object.assign(roll, { _total: data.total, _evaluated: true, _dice });
    }
    return roll;
  }
  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }
}
