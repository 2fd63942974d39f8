import { SYSTEM } from "../engine/system.ts";
import { displayText, numeral, signed } from "../engine/text.ts";

/** `name` is a path under `templates/` without its extension, such as "core/card". */
export function templatePath(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

export function render(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}

let loading: Promise<unknown> | undefined;

/** Makes every template a partial named `q/<folder>/<file>`. Await it before rendering. */
export function templatesLoaded(): Promise<unknown> {
  if (loading) return loading;
  Handlebars.registerHelper({ qLabel: displayText, qSigned: signed, qNumeral: numeral });
  const names = Object.keys(import.meta.glob("../../../templates/*/*.hbs")).map((path) =>
    path.replace(/^.*?templates\/|\.hbs$/g, ""),
  );
  const partials = Object.fromEntries(names.map((name) => [`q/${name}`, templatePath(name)]));
  loading = foundry.applications.handlebars.loadTemplates(partials);
  return loading;
}
