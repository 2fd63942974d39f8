import type { Checks } from "./check.ts";
import { embed, NAME, read } from "./scratch.ts";

const TURN_METHODS = [
  "_manageTurnEvents",
  "_onEndTurn",
  "_onEndRound",
  "_onStartRound",
  "_onStartTurn",
  "_clearMovementHistoryOnStartTurn",
];

/** What Foundry's commands on tokens and combats rely on. These take a GM's rights. */
export const FIGHTS: Checks = {
  async combatHasTurnEvents(scratch) {
    const token = await scratch.token(await scratch.actor());
    const missing = TURN_METHODS.filter((name) => typeof read(Combat.prototype, name) !== "function");
    const hasRegions = Symbol.iterator in Object(read(token, "regions") ?? []);
    const hasRegistry =
      game.release.generation < 14 ||
      typeof read(Object(Reflect.get(ActiveEffect, "registry")) as object, "refresh") === "function";
    return [
      [missing, hasRegions, hasRegistry],
      [[], true, true],
    ];
  },

  statusesAreListed() {
    const ids = [...CONFIG.statusEffects].map(({ id }) => id);
    const keyed = Reflect.get(CONFIG.statusEffects, "dead") as { id: string } | undefined;
    const byId = game.release.generation < 14 ? "dead" : keyed?.id;
    return [
      [ids.filter((id) => id === "dead"), byId],
      [["dead"], "dead"],
    ];
  },

  async updateOptionsComeBack(scratch) {
    const [combat] = await scratch.combat(await scratch.actor());
    let found: unknown;
    const hook = Hooks.on("updateCombat", (_combat, _changes, options) => {
      found = read(options, "quatuor.probe");
    });
    await combat.update({ sort: 1 }, { quatuor: { probe: 1 } }).finally(() => Hooks.off("updateCombat", hook));
    return [found, 1];
  },

  /** Clearing an initiative that is already empty must be heard of, though it changes nothing. */
  async emptyUpdateIsSeen(scratch) {
    const [, combatant] = await scratch.combat(await scratch.actor());
    let found: unknown = "nothing";
    const hook = Hooks.on("preUpdateCombatant", (_combatant, changes) => {
      found = changes.initiative;
    });
    await combatant.update({ initiative: null, hidden: false }).finally(() => Hooks.off("preUpdateCombatant", hook));
    return [found, null];
  },

  async deathIsAnOverlay(scratch) {
    const actor = await scratch.actor();
    await actor.toggleStatusEffect("dead", { active: true });
    return [read(actor, "effects.contents.0.flags.core.overlay"), true];
  },

  /** As a summoned actor gets its token. */
  async actorsMakeTheirTokens(scratch) {
    const actor = await scratch.actor();
    const scene = read(await scratch.token(actor), "parent") as typeof actor;
    const made = await actor.getTokenDocument({ x: 100, actorLink: true }, { parent: scene });
    const token = await embed(scene, "Token", made.toObject());
    return [
      [token.actor.uuid, read(token, "x")],
      [actor.uuid, 100],
    ];
  },

  async tokenCopyDropsTheLog(scratch) {
    const token = await scratch.token(await scratch.actor());
    await token.actor.update({ system: { adjustments: { a: 2 }, receipts: [{ key: NAME }] } });
    const source = structuredClone(read(token, "_source")) as { delta?: object };
    source.delta = structuredClone(read(token, "delta._source")) as object;
    const copy = await embed(read(token, "parent") as typeof token, "Token", source);
    const state = [token, copy].flatMap(({ actor }) => [
      read(actor, "system.adjustments.a"),
      read(actor, "system.receipts.length"),
    ]);
    return [state, [2, 1, 2, 0]];
  },
};
