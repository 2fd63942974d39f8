import { SYSTEM } from "../engine/system.ts";
import { attempt } from "./notifications.ts";

/** A button in Foundry's settings, labelled by `QUATUOR.menu.<id>`. */
export function registerMenu(id: string, icon: string, open: () => unknown, restricted = true): void {
  // Foundry wants an application class here, and only ever renders it.
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM, id, {
    name: `QUATUOR.menu.${id}.name`,
    label: `QUATUOR.menu.${id}.name`,
    hint: `QUATUOR.menu.${id}.hint`,
    icon: `fa-solid ${icon}`,
    type: Opener,
    restricted,
  });
}
