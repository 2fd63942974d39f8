/** One character on its way in from another tool: how its values are read, and what is said of them. */
import { parseInteger } from "../../../rules/input.ts";
import type { JsonObject } from "../../../rules/json.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { type Phrase, phrase, Refusal } from "../../../rules/refusal.ts";
import { asTyped } from "../../forms/values.ts";
import { displayText, t } from "../../text.ts";
import { escapeMarkup } from "../prose.ts";
import type { DocumentSource, Remark } from "../shapes.ts";
import type { FileContext, FirstFields } from "./context.ts";

/** Reads the characters of one other tool. */
export interface Converter {
  /** The tool's name, as a key of `lang/`. */
  tool: string;
  recognises(data: object): boolean;
  /** It may leave fields out or go past their bounds: the core fits what it gives to the schemas. */
  convert(data: object, conversion: Conversion): DocumentSource;
}

/** What a game knows of JSON files. */
export interface GameFiles {
  firstFields: FirstFields;
  converter?: Converter;
}

/** A key of `lang/` or a name, with a value as the file has it. */
export type Detail = readonly [label: string, value: unknown];

/** How many names a remark lists. The notes have them all. */
const MOST_NAMED = 100;

function escaped(text: string): string {
  return escapeMarkup(text)
    .replaceAll('"', "&quot;")
    .replace(/\r\n?|\n/g, "<br>");
}

function listed(names: Iterable<string>): string {
  const all = [...new Set(names)].map((name) => displayText(name).slice(0, LIMITS.name));
  return [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

export class Conversion {
  readonly context: FileContext;
  readonly #remarks = new Map<string, Remark>();
  /** The HTML that the notes gain. */
  readonly #lines: string[] = [];
  readonly #sections: string[] = [];
  readonly #noted: string[] = [];
  readonly #described: string[] = [];

  constructor(context: FileContext) {
    this.context = context;
  }

  text(raw: unknown): string {
    return asTyped(raw).normalize("NFC").trim();
  }

  /** Undefined for a blank, and for what is no whole number, which goes to the notes. */
  number(raw: unknown, label: string): number | undefined {
    try {
      return parseInteger(label, this.text(raw), -LIMITS.experience, LIMITS.experience) ?? undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.ignore(phrase("QUATUOR.importFile.notANumber", { name: label, typed: this.text(raw).slice(0, 30) }));
      this.#lines.push(this.#line([label, raw]));
      return undefined;
    }
  }

  /** Another tool's HTML, with nothing left in it that runs. */
  html(raw: unknown): string {
    const cleaned = this.context.cleanHtml(this.text(raw)).trim();
    return cleaned.replace(/<\/?(?:p|br)\s*\/?>|&nbsp;|\s/g, "") === "" ? "" : cleaned;
  }

  /** Plain text as HTML. */
  prose(raw: unknown): string {
    const text = this.text(raw);
    return text ? `<p>${escaped(text)}</p>` : "";
  }

  /** The one line of the ledger that stands for the other tool's total, under that tool's name. */
  experience(amount: number, tool: string): JsonObject[] {
    if (amount === 0) return [];
    this.guess(phrase("QUATUOR.importFile.experience", { amount }));
    return [{ id: this.context.newId(), label: tool, amount }];
  }

  guess(why: Phrase): void {
    this.#remarks.set(JSON.stringify(why), { kind: "guessed", why });
  }

  ignore(why: Phrase): void {
    this.#remarks.set(JSON.stringify(why), { kind: "ignored", why });
  }

  /** Puts in the notes a value that has no field, unless it is blank. */
  keep(label: string, raw: unknown): void {
    if (this.text(raw) === "") return;
    this.#lines.push(this.#line([label, raw]));
    this.#noted.push(label);
  }

  /** The same for what `html` or `prose` gave. */
  keepHtml(label: string, html: string): void {
    if (html === "") return;
    this.#sections.push(`<h4>${escaped(displayText(label))}</h4>${html}`);
    this.#noted.push(label);
  }

  /** For an item's description: its values that have no field, but for the blank ones. */
  details(details: readonly Detail[]): string {
    const given = details.filter(([, raw]) => this.text(raw) !== "");
    this.#described.push(...given.map(([label]) => label));
    return given.length > 0 ? `<ul>${given.map((detail) => this.#line(detail)).join("")}</ul>` : "";
  }

  #line([label, raw]: Detail): string {
    const words = { name: escaped(displayText(label)), value: escaped(this.text(raw)) };
    return `<li>${t("QUATUOR.importFile.detail", words)}</li>`;
  }

  /** What was kept, under a heading that names the tool. */
  notes(tool: string): string {
    const lines = this.#lines.length > 0 ? `<ul>${this.#lines.join("")}</ul>` : "";
    const kept = lines + this.#sections.join("");
    return kept && `<h3>${t("QUATUOR.importFile.from", { tool })}</h3>${kept}`;
  }

  remarks(): Remark[] {
    const remarks = [...this.#remarks.values()];
    if (this.#noted.length > 0) {
      remarks.push({ kind: "ignored", why: phrase("QUATUOR.importFile.inNotes", { names: listed(this.#noted) }) });
    }
    if (this.#described.length > 0) {
      const why = phrase("QUATUOR.importFile.inDescriptions", { names: listed(this.#described) });
      remarks.push({ kind: "ignored", why });
    }
    return remarks;
  }
}
