/** The inputs of a game's house rules, made from their declarations. */
import type { GameModels } from "../../data/game.ts";
import { langRoot } from "../../data/registry.ts";
import { type Control, controlFor, heading, optionsOf } from "../../engine/forms/controls.ts";
import { displayText, numeral, t } from "../../engine/text.ts";
import { boundsOf } from "../../rules/fields.ts";
import { HOUSE_SECTIONS, type HouseField } from "../../rules/house-layout.ts";
import { isSameJson, type JsonObject, valueAt } from "../../rules/json.ts";
import { asChanged, cellOf, type Column, stepsTable, tableOf } from "../dialogs/setting-controls.ts";

const MOST_LETTERS_ACROSS = 80;

interface Rule {
  key: string;
  field: HouseField;
  /** The start of the keys of its texts. */
  stem: string;
}

function rulesOf(played: GameModels): Rule[] {
  const fields = Object.entries(played.house.fields as Record<string, HouseField>);
  return fields.map(([key, field]) => ({ key, field, stem: `${langRoot(played)}.house.${key}` }));
}

function plainInput({ key, field, stem }: Rule): Control {
  const { min, max } = boundsOf(field);
  const numbers = field.isWorded ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : undefined;
  const options = numbers && optionsOf(numbers, (number) => `${stem}.${number}`);
  const control = controlFor(field, key, `${stem}.name`, options);
  if (!control) throw new Error(`The house rule ${key} must say how its list is shown`);
  return { ...control, zero: field.zero };
}

function columnOf({ key, field }: Rule, header: string): Column {
  const bounds = boundsOf(field.kind === "list" ? field.element : undefined);
  return { header, input: { kind: "number", name: key, label: header, ...bounds } };
}

/** The entries stand side by side, unless their names are too long for that. */
function fixedTable(rule: Rule, names: string[]): Control {
  const title = t(`${rule.stem}.name`);
  const cells = names.map((name, index) => cellOf(columnOf(rule, title), index, name));
  if (names.join("").length <= MOST_LETTERS_ACROSS) return tableOf(rule.key, title, names, [{ cells }]);
  const rows = cells.map((cell, index) => ({ label: names[index] ?? "", cells: [cell] }));
  return tableOf(rule.key, title, [title], rows);
}

/** `rules` is one rule, then those that stand beside it in its table. */
function inputFor(rules: readonly [Rule, ...Rule[]], values: object): Control {
  const [rule] = rules;
  const { key, field, stem } = rule;
  if (field.entries) return fixedTable(rule, field.entries.map(displayText));
  if (!field.mostRows) return plainInput(rule);
  return stepsTable(key, `${stem}.name`, {
    columns: rules.map((each) => columnOf(each, t(`${each.stem}.column`))),
    length: Math.max(...rules.map((each) => (valueAt(values, each.key) as unknown[]).length)),
    most: field.mostRows,
    rowLabel: (index) => t(`${stem}.row`, { number: index + 1 }),
  });
}

function inWords({ kind, options = [], zero }: Control, value: unknown): string {
  if (kind === "check") return t(value ? "QUATUOR.table.yes" : "QUATUOR.table.no");
  if (typeof value === "number" && kind === "number") return zero && value === 0 ? t(zero) : numeral(value);
  if (kind === "text" && typeof value === "string" && value !== "") return value;
  const chosen = options.filter((option) => [value].flat().includes(option.value));
  return chosen.map(({ label }) => displayText(label)).join(", ") || t("QUATUOR.table.nothing");
}

function markedCell(cell: Control | string, values: object, defaults: object): Control | string {
  if (typeof cell === "string" || cell.kind !== "number") return cell;
  const usual = valueAt(defaults, cell.name);
  if (usual === valueAt(values, cell.name)) return cell;
  return { ...cell, usual: typeof usual === "number" ? t("QUATUOR.table.was", { usual }) : t("QUATUOR.table.added") };
}

function marked(control: Control, values: object, defaults: JsonObject): Control {
  if (Object.entries(defaults).every(([key, usual]) => isSameJson(valueAt(values, key), usual))) return control;
  if (!control.rows) {
    const usual = inWords(control, defaults[control.name]);
    return asChanged(control, t("QUATUOR.table.usual", { usual }), defaults);
  }
  const rows = control.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => markedCell(cell, values, defaults)),
  }));
  return asChanged({ ...control, rows }, t("QUATUOR.table.changed"), defaults);
}

/** The inputs of the rules that the game itself offers as options. */
export function optionalControls(played: GameModels): Control[] {
  const optional = rulesOf(played).filter(({ key }) => played.house.optional.includes(key));
  return optional.map((rule) => ({ ...plainInput(rule), hint: `${rule.stem}.hint` }));
}

function titled(title: Control, controls: Control[]): Control[] {
  return controls.length > 0 ? [title, ...controls] : [];
}

/** Every rule under its heading, each marked when `values` has it differ from its default. */
export function houseControls(played: GameModels, values: object): Control[] {
  const { optional, defaults } = played.house;
  const all = rulesOf(played);
  function controlOf(rule: Rule): Control {
    const shown = [rule, ...all.filter(({ field }) => field.beside === rule.key)] as const;
    const usual = Object.fromEntries(shown.map(({ key }) => [key, valueAt(defaults, key)])) as JsonObject;
    return marked({ ...inputFor(shown, values), hint: `${rule.stem}.hint` }, values, usual);
  }
  const options = all.filter(({ key }) => optional.includes(key));
  const others = all.filter(({ key, field }) => !optional.includes(key) && !field.beside);
  const sections = HOUSE_SECTIONS.flatMap((section) => {
    const title = { ...heading(`QUATUOR.house.section.${section}`), isMinor: true };
    return titled(title, others.filter(({ field }) => field.section === section).map(controlOf));
  });
  const loose = others.filter(({ field }) => !field.section).map(controlOf);
  return [
    ...titled(heading("QUATUOR.house.optional"), options.map(controlOf)),
    ...titled(heading("QUATUOR.house.defaults"), [...loose, ...sections]),
  ];
}
