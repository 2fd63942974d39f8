import { inOwnLanguage } from "../data/compendia.ts";
import { readImport } from "../data/import-file.ts";
import { gameOf } from "../data/registry.ts";
import { iconPath } from "../engine/system.ts";
import { attempt } from "../foundry/notifications.ts";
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

  override async importFromJSON(json: string): Promise<this> {
    const read = await attempt(() => readImport("Item", json));
    return read ? super.importFromJSON(read) : this;
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false || !(await isNameAccepted(this.name))) return false;
    const { name, system, flags } = inOwnLanguage(this.toObject(), "description");
    this.updateSource({ name, system, flags });
    return undefined;
  }
}
