import { type ActorModel, actorModelsOf } from "../data/actor-model.ts";
import { encounterOf, fightIn, standingFighter } from "../data/combats.ts";
import { agreesToEndRound } from "../engine/play/end-of-round.ts";
import { endRound, nextTurn, previousTurn, reopenRound, rollInitiatives } from "../engine/play/turns.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { client } from "../ui/client.ts";

function actorsIn(combat: Combat): ActorModel[] {
  return actorModelsOf([...new Set(combat.combatants.map(({ actor }) => actor))]);
}

/** A combat whose order comes from the game's schedule, so that a fighter may act several times a round. */
export class QuatuorCombat extends Combat {
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const combatants = [...new Set([ids].flat())].flatMap((id) => this.combatants.get(id) ?? []);
    const fighters = combatants.flatMap((combatant) => standingFighter(client.world, combatant) ?? []);
    await attempt(() => rollInitiatives(client, fighters, encounterOf(this)));
    return this;
  }

  override async nextTurn(): Promise<this> {
    await attempt(() => nextTurn(client, fightIn(client.world, this), () => this.nextRound()));
    return this;
  }

  override async nextRound(): Promise<this> {
    const ended = this.round;
    const isAgreed = await agreesToEndRound(client, { combat: idOf(this), round: ended });
    // Another GM may have ended it while the question was open.
    if (!isAgreed || this.round !== ended) return this;
    await super.nextRound();
    if (ended > 0 && this.round > ended)
      await attempt(() => endRound(client, { combat: idOf(this), round: ended }, actorsIn(this)));
    return this;
  }

  override async previousRound(): Promise<this> {
    const left = this.round;
    await super.previousRound();
    const reopened = { combat: idOf(this), round: this.round };
    if (reopened.round < left) await attempt(() => reopenRound(client, reopened, actorsIn(this)));
    return this;
  }

  override async previousTurn(): Promise<this> {
    await attempt(() => previousTurn(client, encounterOf(this), actorsIn(this), () => this.previousRound()));
    return this;
  }
}
