import Handlebars from "handlebars";
import type { Data } from "../../shared/objects.ts";
import { request } from "../base/connection.ts";
import { game } from "../base/state.ts";
import { escapeHTML, isEmpty } from "../base/utils.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";

type Template = Handlebars.TemplateDelegate;
interface Call {
  hash: Data;
}
const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const source = CORE_TEMPLATES[path] ?? (await request<string>({ kind: "template", path }));
  return Handlebars.compile(source, { preventIndent: true });
}

/** Loads a template and registers it as a partial, under its path unless a name is given. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: Data | unknown[], { hash }: Call): Handlebars.SafeString {
  const selected = [hash.selected].flat().map(String);
  const options = Object.entries(choices).map(([key, entry]) => {
    const record = typeof entry === "object" ? (entry as Data) : { label: entry };
    const value = String(
      (record[(hash.valueAttr as string | undefined) ?? "value"] as string | number | undefined) ?? key,
    );
    const label = String(record[(hash.labelAttr as string | undefined) ?? "label"]);
    return [value, hash.localize ? game.i18n.localize(label) : label];
  });
  if (typeof hash.blank === "string") options.unshift(["", hash.blank]);
  const html = options.map(([value, label]) => {
    const mark = selected.includes(value ?? "") ? " selected" : "";
    return `<option value="${escapeHTML(value)}"${mark}>${escapeHTML(label)}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

Handlebars.registerHelper({
  selectOptions,
  numberFormat,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  localize: (key: unknown, { hash }: Call) =>
    isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

export { Handlebars };
