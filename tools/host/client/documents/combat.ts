import { asData, type Data } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { Hooks } from "../base/hooks.ts";
import { game, onlyOn, report, ui } from "../base/state.ts";
import type { Schema } from "../data/containers.ts";
import { t } from "../table/strings.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { common, EmbeddedField, flag, ForeignField, number, typed } from "./fields.ts";
import { ChatMessage } from "./message.ts";
import { canvas } from "./scene.ts";
import { type History, triggerTurnEvents } from "./turn-events.ts";

const rank = ({ initiative }: Combatant): number => initiative ?? -Infinity;

export class Combat extends Document {
  static override documentName = "Combat";
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare current: History | undefined;
  declare previous: History | undefined;

  static override defineSchema(): Schema {
    const state = { active: flag(), round: number(0), turn: number(null), sort: number(0) };
    const links = { scene: new ForeignField("Scene"), combatants: new EmbeddedField("Combatant") };
    return { ...common(), ...typed("Combat", "base"), ...state, ...links };
  }

  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._getCurrentState();
  }
  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- Foundry passes the comparison unbound
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    return this.turns;
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return rank(b) - rank(a) || (a.id > b.id ? 1 : -1);
  }
  getCombatantsByActor(actor: Actor): Combatant[] {
    return this.combatants.filter((c) => (actor.token ? c.tokenId === actor.token.id : c.actorId === actor.id));
  }
  getCombatantsByToken(token: string | { id: string }): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  private async _move(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  activate(): Promise<unknown> {
    return Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
  }
  startCombat(): Promise<this> {
    return this._move("combatStart", 1, 0, 1);
  }
  nextRound(): Promise<this> {
    return this._move("combatRound", this.round + 1, this.turn === null ? null : 0, 1);
  }
  previousRound(): Promise<this> {
    const turn = this.round <= 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this._move("combatRound", Math.max(this.round - 1, 0), turn, -1);
  }
  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : this._move("combatTurn", this.round, turn, 1);
  }
  previousTurn(): Promise<this> {
    return this.turn ? this._move("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  async toggleSceneLink(): Promise<this> {
    await this.update({ scene: this._source.scene ? null : canvas.scene?.id });
    return this;
  }
  async endCombat(): Promise<this> {
    if (await DialogV2.confirm({ window: { title: t("endCombat") }, content: `<p>${t("confirmEnd")}</p>` })) {
      await this.delete();
    }
    return this;
  }

  async rollInitiative(ids: string | string[], options: Data = {}): Promise<this> {
    if ("messageMode" in options) onlyOn(14, "messageMode");
    if ("rollMode" in asData(options.messageOptions)) onlyOn(13, "rollMode");
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll(options.formula as string | undefined).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const whisper = combatant.hidden ? ChatMessage.getWhisperRecipients("GM") : [];
      await ChatMessage.create({ rolls: [roll], whisper, speaker: { alias: combatant.name } });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  private _unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }
  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }
  async resetAll(): Promise<this> {
    await this.update(
      { combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) },
      { diff: false },
    );
    return this;
  }

  _getCurrentState(): History {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started || !previous || !current) return;
    if (game.user.isActiveGM) await triggerTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
  _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onEndRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onStartRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }
  _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
  /** With no map, a token has no movement to forget. */
  _clearMovementHistoryOnStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    this.previous = this.current;
    this.current = this._getCurrentState();
    if (options.turnEvents !== false) this._manageTurnEvents().catch(report);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.render();
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.render();
  }
  override render(): void {
    super.render();
    ui.combat.render().catch(report);
  }
}
