import { actorModelOf, ItemModel, itemModelOf, type ModelClass, withFields } from "../../../core/data/index.ts";
import { nameOfRef, type Option, refTo, t } from "../../../core/engine/index.ts";
import { flag, list, type Schema, text } from "../../../core/rules/index.ts";
import { type Caste, type CasteData, findCaste, meansCaste } from "../cards/castes.ts";

const CASTE_SCHEMA: Schema<CasteData> = { ward: flag(), earlierNames: list(text()) };

export class CasteModel extends withFields(ItemModel, CASTE_SCHEMA) implements Caste {
  override facts(): string[] {
    return this.ward ? [t("NADIR.hint.ward")] : [];
  }

  protected override async _preUpdate(...args: Parameters<ItemModel["_preUpdate"]>): Promise<false | undefined> {
    const changes = args[0] as { name?: string; system?: object };
    if (changes.name && changes.name !== this.name) {
      changes.system = { ...changes.system, earlierNames: [...new Set([this.name, ...this.earlierNames])] };
    }
    if ((await super._preUpdate(...args)) === false) return false;
    return undefined;
  }
}

export function worldItemsOf<Model extends ItemModel>(Class: ModelClass<Model>): Model[] {
  return [...game.items].map(itemModelOf).filter((model): model is Model => model instanceof Class);
}

/** The name that a linked Caste has today. */
export function casteName(link: string): string {
  return findCaste(worldItemsOf(CasteModel), link)?.name ?? nameOfRef("nadirCaste", link);
}

/** The Castes of the world and of its actors, each once. The link already stored stays in the menu. */
export function casteOptions({ parent }: ItemModel, link: string): Option[] {
  const worldCastes = worldItemsOf(CasteModel);
  const onSheets = [parent.actor, ...game.actors].flatMap((actor) => actorModelOf(actor)?.itemsOf(CasteModel) ?? []);
  const options = [{ value: "", label: "NADIR.none" }];
  if (link) options.push({ value: link, label: casteName(link) });
  for (const caste of [...worldCastes, ...onSheets]) {
    const isListed = options.some(({ value }) => meansCaste(value, caste, worldCastes));
    if (!isListed) options.push({ value: refTo(caste), label: caste.name });
  }
  return options;
}
