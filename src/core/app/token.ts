import { dropCopiedTokenLog } from "../data/copies.ts";
import { t } from "../engine/text.ts";
import { notify } from "../foundry/notifications.ts";
import { syncConditions } from "../sync/conditions.ts";

/** Tokens whose actor has not been prepared since a house rule changed. */
const outdated = new WeakSet<object>();

/** Has each unlinked token's actor prepared again when it is next read, which for most scenes is never. */
export function outdateTokenActors(): void {
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) outdated.add(token);
}

export class QuatuorToken extends TokenDocument {
  override get actor(): TokenDocument["actor"] {
    const actor = super.actor;
    if (outdated.delete(this) && actor) {
      actor.reset();
      syncConditions(actor);
    }
    return actor;
  }

  /** A copy keeps its original's wounds, but not the log of who did what. An undone deletion keeps its id, and all. */
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const [, options] = args;
    if (!options.keepId) dropCopiedTokenLog(this);
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<TokenDocument["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, , userId] = args;
    if (!("actorLink" in changes || "actorId" in changes) || !this.actor) return;
    syncConditions(this.actor);
    if (userId === game.user.id && this.inCombat) notify("info", t("QUATUOR.token.relinked", { name: this.name }));
  }
}
