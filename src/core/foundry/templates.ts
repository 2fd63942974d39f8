import { SYSTEM } from "../engine/system.ts";
import { isStartTemplate, isWindowTemplate } from "../engine/template-names.ts";
import { displayText, numeral, signed } from "../engine/text.ts";
import { windowStylesLoaded } from "./styles.ts";

/** `name` is a path under `templates/` without its extension, such as "core/card". */
export function templatePath(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

export function render(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}

const NAMES = Object.keys(import.meta.glob("../../../templates/*/*.hbs")).map((path) =>
  path.replace(/^.*?templates\/|\.hbs$/g, ""),
);

const loadingByGroup = new Map<string, Promise<unknown>>();

/** Makes each template of a group a partial named `q/<folder>/<file>`. */
function loadOnce(group: string, belongs: (name: string) => boolean): Promise<unknown> {
  const begun = loadingByGroup.get(group);
  if (begun) return begun;
  const partials = Object.fromEntries(NAMES.filter(belongs).map((name) => [`q/${name}`, templatePath(name)]));
  const loading = foundry.applications.handlebars.loadTemplates(partials);
  loadingByGroup.set(group, loading);
  loading.catch(() => loadingByGroup.delete(group));
  return loading;
}

export function registerHelpers(): void {
  Handlebars.registerHelper({ qLabel: displayText, qSigned: signed, qNumeral: numeral });
}

/** Await it before drawing a card, the strip or the tracker. */
export function templatesLoaded(): Promise<unknown> {
  return loadOnce("start", isStartTemplate);
}

/** Await it before drawing a window: it brings the styles too. `folder` holds that window's own partials, such as a game's. */
export function windowTemplatesLoaded(folder?: string): Promise<unknown> {
  const ofFolder = folder && loadOnce(`${folder}/`, (name) => name.startsWith(`${folder}/`));
  return Promise.all([templatesLoaded(), loadOnce("windows", isWindowTemplate), ofFolder, windowStylesLoaded()]);
}
