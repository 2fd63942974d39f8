import { actorModelOf } from "../../data/actor-model.ts";
import { encounterOf, fightIn, standingFighter } from "../../data/combats.ts";
import { UNDO_LOG_LINE } from "../../engine/actors/log.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { actionsOf, rollInitiative, takeTurnAction } from "../../engine/play/turns.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { client } from "../client.ts";

type RowAction = (combatant: Combatant, button: DOMStringMap, skipDialog: boolean) => Promise<unknown>;

export async function rollInitiativeOf(combatant: Combatant, skipDialog: boolean): Promise<void> {
  const fighter = standingFighter(client.world, combatant);
  if (fighter) await rollInitiative(client, fighter, encounterOf(combatant.parent), skipDialog);
}

/** What the buttons of a tracker's row do, by their `data-do`. */
export const ROW_ACTIONS: Record<string, RowAction> = {
  initiative: (combatant, _button, skipDialog) => rollInitiativeOf(combatant, skipDialog),
  hide: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  remove: (combatant) => combatant.delete(),

  async undo({ actor }, { receipt = "" }) {
    const model = actorModelOf(actor);
    if (model) await sendCommand(client, model, UNDO_LOG_LINE, { key: receipt });
  },

  async defeat(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    if (!defeated) await combatant.actor?.toggleStatusEffect("dead", { active: false });
  },

  async open({ actor }) {
    if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
  },

  async act(combatant, button, skipDialog) {
    const fight = fightIn(client.world, combatant.parent);
    const fighter = fight.fighters.find(({ id }) => id === combatant.id);
    const action = fighter && actionsOf(client.world, fighter, fight).find(({ id }) => id === button.id);
    if (action) await takeTurnAction(client, fighter, fight, action, { skipDialog });
  },
};
