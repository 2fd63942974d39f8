import { actorsIn, encounterOf, fightIn, standingFighter } from "../data/combats.ts";
import { agreesToEndRound } from "../engine/play/end-of-round.ts";
import {
  endRound,
  needsInitiative,
  nextTurn,
  previousTurn,
  reopenRound,
  rollInitiatives,
} from "../engine/play/turns.ts";
import { createQueue } from "../engine/queue.ts";
import { t } from "../engine/text.ts";
import type { Turn } from "../engine/turns/turn-changes.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt, notify } from "../foundry/notifications.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { announce, historyOf } from "../foundry/turn-events.ts";
import { type TurnChange, turnChangeIn } from "../sync/turn-marker.ts";
import { client } from "../ui/client.ts";
import { clearForReroll, resetInitiative } from "../ui/initiative.ts";

/** Turn events wait for those of the turn before. */
const inTurn = createQueue();

/** A combat whose order comes from the game's schedule, so that a fighter may act several times a round. */
export class QuatuorCombat extends Combat {
  override rollAll(): Promise<this> {
    return this.#rollDue(this.combatants.contents);
  }

  override rollNPC(): Promise<this> {
    return this.#rollDue(this.combatants.filter(({ isNPC }) => isNPC));
  }

  async #rollDue(combatants: readonly Combatant[]): Promise<this> {
    const fight = fightIn(client.world, this);
    const due = fight.fighters.filter((fighter) => needsInitiative(client.world, fighter, fight)).map(({ id }) => id);
    const ids = combatants
      .filter(({ isOwner }) => isOwner)
      .map(idOf)
      .filter((id) => due.includes(id));
    if (ids.length > 0) return this.rollInitiative(ids);
    notify("info", t("QUATUOR.initiative.noneToRoll"));
    return this;
  }

  override async resetAll(): Promise<this> {
    await attempt(() => resetInitiative(this));
    return this;
  }

  /** Asked for one fighter alone, as by the tracker's Reroll, it rolls again. Among several, it rolls for those due. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const combatants = [...new Set([ids].flat())].flatMap((id) => this.combatants.get(id) ?? []);
    const [only] = combatants;
    if (only && combatants.length === 1 && !(await attempt(() => clearForReroll(only)))) return this;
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

  /** Foundry's own events follow the index in `turns`, which is not the order of play. */
  protected override _manageTurnEvents(): Promise<void> {
    return Promise.resolve();
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    const change = turnChangeIn(options);
    if (!change) return;
    if (change.isAdvance && userId === game.user.id) {
      inTurn(() => this.#advance(change)).catch(console.error);
    }
    Hooks.callAll("combatTurnChange", this, historyOf(this, change.from), historyOf(this, change.to));
  }

  async #advance({ from, to }: TurnChange): Promise<void> {
    if (!(await isLeadingTab())) return;
    const contextOf = (turn: Turn): Combat.TurnEventContext => ({
      round: turn.round,
      turn: historyOf(this, turn).turn ?? 0,
      skipped: false,
    });
    const prior = this.combatants.get(from.fighter);
    if (prior) {
      await this._onEndTurn(prior, contextOf(from));
      await announce("turnEnd", this, [prior], contextOf(from));
    }
    if (to.round > from.round) await this.#turnRound(from.round, to.round);
    const next = this.combatants.get(to.fighter);
    if (next) {
      await this._onStartTurn(next, contextOf(to));
      if (next.token) await this._clearMovementHistoryOnStartTurn(next, contextOf(to));
      await announce("turnStart", this, [next], contextOf(to));
    }
  }

  async #turnRound(ended: number, begun: number): Promise<void> {
    if (ended > 0) {
      await this._onEndRound({ round: ended, skipped: false });
      await announce("roundEnd", this, this.turns, { round: ended, skipped: false });
    }
    await this._onStartRound({ round: begun, skipped: false });
    await announce("roundStart", this, this.turns, { round: begun, skipped: false });
  }

  /** The end of a fight is also the end of its last round. */
  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    const [, userId] = args;
    if (userId !== game.user.id || !this.started) return;
    const last = { combat: idOf(this), round: this.round };
    void attempt(() => endRound(client, last, actorsIn(this), { isFightOver: true }));
  }
}
