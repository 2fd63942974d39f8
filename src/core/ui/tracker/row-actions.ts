import { actorModelOf } from "../../data/actor-model.ts";
import { encounterOf, fightIn, standingFighter } from "../../data/combats.ts";
import { UNDO_LOG_LINE } from "../../engine/actors/log.ts";
import { takeGroupAction } from "../../engine/play/group-actions.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { actionsOf, rollInitiative, takeTurnAction } from "../../engine/play/turns.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import type { TurnAction } from "../../engine/turns/turn-rules.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { client } from "../client.ts";
import { toggleDefeated } from "../defeat.ts";
import { askInitiative, editInitiative } from "../initiative.ts";
import { aim, attack, tick } from "./attack-actions.ts";
import { npcsAwaitingInitiative } from "./context.ts";

type RowAction = (combatant: Combatant, button: DOMStringMap, isShifted: boolean) => Promise<unknown>;
type ViewAction = (combatant: Combatant, button: DOMStringMap, event: MouseEvent) => unknown;

async function rollInitiativeOf(combatant: Combatant, skipDialog: boolean): Promise<void> {
  const fighter = standingFighter(client.world, combatant);
  if (fighter) await rollInitiative(client, fighter, encounterOf(combatant.parent), skipDialog);
}

async function openSheetOf({ actor }: Combatant): Promise<void> {
  if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
}

function findAction(
  combatant: Combatant,
  actionId: string | undefined,
): { fight: Fight; fighter: FighterWithActor; action: TurnAction } | undefined {
  const fight = fightIn(client.world, combatant.parent);
  const fighter = fight.fighters.find(({ id }) => id === combatant.id);
  const action = fighter && actionsOf(client.world, fighter, fight).find(({ id }) => id === actionId);
  return action && { fight, fighter, action };
}

/** What the buttons above the rows do, by their `data-do`. */
export const COMBAT_ACTIONS: Record<string, (combat: Combat) => Promise<unknown>> = {
  rollNpcs(combat) {
    const npcs = npcsAwaitingInitiative(fightIn(client.world, combat));
    return combat.rollInitiative(npcs.map(({ id }) => id));
  },
};

/** The buttons of a row that write nothing, and so may be clicked twice in a row. */
export const VIEW_ACTIONS: Record<string, ViewAction> = {
  aim: (combatant, _button, { shiftKey }) => aim(combatant, shiftKey),
  tick: (combatant, { id }) => tick(combatant, id),

  /** As on Foundry's own rows: a click selects one's token and pans to it, and a double click opens the sheet. */
  async select(combatant, _button, { detail }) {
    const token = combatant.token?.object;
    if (detail > 1) await openSheetOf(combatant);
    else if (token?.control({ releaseOthers: true })) await canvas.animatePan(token.center);
  },
};

/** What the other buttons of a row do, by their `data-do`. */
export const ROW_ACTIONS: Record<string, RowAction> = {
  initiative: (combatant, _button, skipDialog) => rollInitiativeOf(combatant, skipDialog),
  hide: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  remove: (combatant) => combatant.delete(),

  async undo({ actor }, { receipt = "" }) {
    const model = actorModelOf(actor);
    if (model) await sendCommand(client, model, UNDO_LOG_LINE, { key: receipt });
  },

  defeat: toggleDefeated,
  setInitiative: askInitiative,
  clearInitiative: (combatant) => editInitiative(combatant, null),

  open: openSheetOf,
  attack: (combatant, button) => attack(combatant, button, {}),
  attackDialog: (combatant, button) => attack(combatant, button, { skipDialog: false }),
  groupAttack: (combatant, button) => attack(combatant, button, { together: true }),

  async act(combatant, button, skipDialog) {
    const found = findAction(combatant, button.id);
    if (found) await takeTurnAction(client, found.fighter, found.fight, found.action, { skipDialog });
  },

  async groupAct(combatant, button, isShifted) {
    const found = findAction(combatant, button.id);
    if (!found) return;
    // The turn's main action takes its starting values, as with Next Turn. Shift does the opposite.
    const skipDialog = found.action.primary ? !isShifted : isShifted;
    await takeGroupAction(client, found.fighter, found.fight, found.action, { skipDialog });
  },
};
