import { ask } from "../forms/dialog.ts";
import { onTableChange } from "../foundry/changes.ts";
import { attempt, say } from "../foundry/i18n.ts";
import { isNewerWorld } from "../migrations/guard.ts";
import { perform, post } from "../play.ts";
import { activeGame } from "../registry.ts";
import { Refusal } from "../rules/refusal.ts";
import { leadsUser } from "../writer/tabs.ts";
import { actionsOf, lastStep, turnRevision } from "./actions.ts";
import { contenderOf, fightIn, roundOf } from "./fight.ts";
import type { Contender, Fight, TurnAction } from "./types.ts";

export async function act(fighter: Contender, fight: Fight, action: TurnAction, skipDialog = false): Promise<void> {
  const { inputs, label, blocked } = action;
  if (blocked) throw new Refusal(blocked.key, blocked.words);
  const form = inputs && { title: say(label), initial: inputs.initial, controls: () => inputs.controls };
  const values = form ? (await ask(form, { skipDialog }))?.values : {};
  if (!values) return;
  await perform(fighter.actor, "turn", { action: action.id, revision: turnRevision(fighter, fight), values });
}

export class QuatuorCombatant extends Combatant {
  get needsInitiative(): boolean {
    const fighter = this.isDefeated ? undefined : contenderOf(this);
    return !!fighter && (activeGame()?.turns.needsInitiative(fighter, roundOf(this.parent)) ?? false);
  }

  /** Posts the game's initiative card. An NPC's goes to the GM alone; its rank shows in the tracker. */
  async declareInitiative(skipDialog: boolean): Promise<void> {
    const fighter = contenderOf(this);
    if (!fighter || !this.needsInitiative || !this.isOwner) return;
    const draft = await activeGame()?.turns.initiative(fighter, skipDialog);
    const mode = fighter.isCharacter || !game.user.isGM ? "public" : "unseen";
    if (draft) await post(fighter.actor, { ...draft, mode });
  }
}

/** A combat whose order comes from the game's schedule, so that a fighter may act several times a round. */
export class QuatuorCombat extends Combat {
  override async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (combatant instanceof QuatuorCombatant) await attempt(() => combatant.declareInitiative(true));
    }
    return this;
  }

  override async nextTurn(): Promise<this> {
    await attempt(async () => {
      const fight = fightIn(this);
      const fighter = fight.fighters.find(({ id }) => id === fight.current?.fighter);
      const action = fighter && actionsOf(fighter, fight).find(({ primary }) => primary);
      if (action) return act(fighter, fight, action, true);
      if (fight.rows.some(({ rank }) => rank === null)) throw new Refusal("QUATUOR.refuse.initiativeDue");
      if (!game.user.isGM) throw new Refusal("QUATUOR.refuse.notYours");
      await this.nextRound();
    });
    return this;
  }

  /** Takes back the round's latest action, or returns to the previous round when there is none. */
  override async previousTurn(): Promise<this> {
    await attempt(async () => {
      const fight = fightIn(this);
      const steps = this.combatants.contents.flatMap(({ actor }) => {
        const receipt = actor && lastStep(actor, fight);
        return actor && receipt ? [{ actor, receipt }] : [];
      });
      const [latest] = steps.sort((a, b) => b.receipt.time - a.receipt.time);
      if (latest) return perform(latest.actor, "undo", { key: latest.receipt.key });
      if (!game.user.isGM) throw new Refusal("QUATUOR.refuse.notYours");
      await this.previousRound();
    });
    return this;
  }
}

/** Foundry's turn marker and End Turn button read `combat.turn`, so the active GM keeps it on the current row. */
async function mirrorTurns(): Promise<void> {
  if (isNewerWorld() || !game.user.isActiveGM || !game.combats.some(({ started }) => started) || !(await leadsUser()))
    return;
  for (const combat of game.combats.filter(({ started }) => started)) {
    const { current } = fightIn(combat);
    const index = combat.turns.findIndex(({ id }) => id === current?.fighter);
    const turn = index < 0 ? null : index;
    if (turn !== combat.turn) await combat.update({ turn }).catch(console.warn);
  }
}

export function followFights(): void {
  onTableChange(() => {
    if (game.combats.size === 0) return;
    void ui.combat.render();
    void mirrorTurns();
  });
}
