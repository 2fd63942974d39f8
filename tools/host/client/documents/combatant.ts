import { asData } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { CONFIG, game, session } from "../base/state.ts";
import type { Schema } from "../data/containers.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { common, flag, IdField, number, text, typed } from "./fields.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./simple.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const links = { actorId: new IdField(), tokenId: new IdField(), sceneId: new IdField() };
    const state = { name: text(), img: text(), initiative: number(null), hidden: flag(), defeated: flag() };
    return { ...common(), ...typed("Combatant", "base"), ...links, ...state };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "?";
    this.img ||=
      (asData(this.token?.texture).src as string | undefined) ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? session.manifest.initiative);
  }
  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}
