import { inOwnLanguage } from "../data/compendia.ts";
import { itemModelOf } from "../data/item-model.ts";
import { gameOf } from "../data/registry.ts";
import { formerNamesAfter, isSkill } from "../engine/actors/skills.ts";
import { iconPath, SYSTEM } from "../engine/system.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { setValueAt, valueAt } from "../rules/json.ts";
import { relinkWeapons } from "../sync/ammunition-links.ts";
import { relinkItems } from "../sync/skill-links.ts";
import { loadImportData } from "../ui/import/on-demand.ts";
import { isNameAccepted, onlyPlayedTypes } from "./creation.ts";

export class QuatuorItem extends Item {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, onlyPlayedTypes(options, "items"));
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = String(data?.type);
    const icon = gameOf(type)?.items[type]?.icon;
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(data);
  }

  /** Where an update's options, which several items may share, carry this one's name from before it. */
  get #formerNameOption(): string {
    return `${SYSTEM}.formerNames.${idOf(this)}`;
  }

  override async importFromJSON(json: string): Promise<this> {
    await attempt(async () => (await loadImportData()).importData(this, json, (read) => super.importFromJSON(read)));
    return this;
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false || !(await isNameAccepted(this.name))) return false;
    const { name, system, flags } = inOwnLanguage(this.toObject(), "description");
    this.updateSource({ name, system, flags });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    const [changes, options] = args;
    const model = itemModelOf(this);
    const newName = valueAt(changes, "name");
    if (model && isSkill(model) && typeof newName === "string" && newName !== this.name) {
      setValueAt(changes, "system.formerNames", formerNamesAfter(model, newName));
    }
    if (typeof newName === "string") setValueAt(options, this.#formerNameOption, this.name);
    if ((await super._preUpdate(...args)) === false) return false;
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options, userId] = args;
    if (userId !== game.user.id || !("name" in changes)) return;
    const formerName = valueAt(options, this.#formerNameOption);
    void attempt(async () => {
      await relinkItems(this, "renamed");
      if (typeof formerName === "string") await relinkWeapons(this, formerName);
    });
  }

  protected override async _preDelete(...args: Parameters<Item["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    await relinkItems(this, "deleted");
    return undefined;
  }
}
