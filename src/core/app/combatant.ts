import { isParty } from "../engine/party/party.ts";
import { t } from "../engine/text.ts";
import { attempt, notify } from "../foundry/notifications.ts";
import { editInitiative } from "../ui/initiative.ts";

/** A fighter's initiative is a mark on its actor, so the combatant's own number stays empty. */
export class QuatuorCombatant extends Combatant {
  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>): Promise<boolean | undefined> {
    if (this.actor && isParty(this.actor)) {
      notify("warn", t("QUATUOR.party.noFighter"));
      return false;
    }
    if ((await super._preCreate(...args)) === false) return false;
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Combatant["_preUpdate"]>): Promise<boolean | undefined> {
    const changes = args[0] as { initiative?: number | null };
    const { initiative } = changes;
    // The combatant's form sends its empty initiative along with any other edit, and that clears nothing.
    const isAlone = Object.keys(changes).every((key) => key === "_id" || key === "initiative");
    if (initiative !== undefined) changes.initiative = null;
    if (typeof initiative === "number" || (initiative === null && isAlone)) {
      await attempt(() => editInitiative(this, initiative));
    }
    if ((await super._preUpdate(...args)) === false) return false;
    return undefined;
  }
}
