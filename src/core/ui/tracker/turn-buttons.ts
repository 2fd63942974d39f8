/** The buttons of a fighter's turn: initiative, the game's actions and undo. */
import { undoRefusal } from "../../engine/actors/log.ts";
import { groupForAction, isGroupAction } from "../../engine/play/group-actions.ts";
import { actionsOf, needsInitiative } from "../../engine/play/turns.ts";
import { phraseText, t } from "../../engine/text.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import { lastAction } from "../../engine/turns/schedule.ts";
import { client } from "../client.ts";

/** `speaksForGroup` adds a button for the whole group beside the actions that it can take as one. */
export function actionViews(fighter: FighterWithActor, fight: Fight, speaksForGroup: boolean): object[] {
  const { world } = client;
  return actionsOf(world, fighter, fight).map((action) => {
    const { id, icon, primary, blocked } = action;
    const label = phraseText(action.label);
    const count = speaksForGroup && isGroupAction(action) ? groupForAction(world, fight, fighter, id).length : 1;
    const group = count > 1 && { count, label: t("QUATUOR.tracker.together", { action: label, count }) };
    return { id, icon, primary, label, blocked: blocked && phraseText(blocked), group };
  });
}

export function lineButtons(fighter: FighterWithActor, fight: Fight): { rollable: boolean; undo: string } {
  const last = lastAction(fighter.actor, fight);
  const canUndo = last && !undoRefusal(last, fighter.actor.receipts, client.user);
  return { rollable: needsInitiative(client.world, fighter, fight), undo: canUndo ? last.key : "" };
}
