import { actorModelsOf } from "../data/actor-model.ts";
import { currentRound, fightIn } from "../data/combats.ts";
import { nextTurn, previousTurn } from "../engine/play/turns.ts";
import { attempt } from "../foundry/notifications.ts";
import { client } from "../ui/client.ts";
import { rollInitiativeOf } from "../ui/tracker/row-actions.ts";

/** A combat whose order comes from the game's schedule, so that a fighter may act several times a round. */
export class QuatuorCombat extends Combat {
  override async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (combatant) await attempt(() => rollInitiativeOf(combatant, true));
    }
    return this;
  }

  override async nextTurn(): Promise<this> {
    await attempt(() => nextTurn(client, fightIn(client.world, this), () => this.nextRound()));
    return this;
  }

  override async previousTurn(): Promise<this> {
    const actors = actorModelsOf(this.combatants.map(({ actor }) => actor));
    await attempt(() => previousTurn(client, currentRound(this), actors, () => this.previousRound()));
    return this;
  }
}
