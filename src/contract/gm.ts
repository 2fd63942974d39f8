import { effectSource } from "../core/engine/active-effects/source.ts";
import { EFFECT } from "../core/engine/active-effects/spec.ts";
import { additiveEffect } from "../core/foundry/generation.ts";
import { initialValue } from "../core/rules/field-values.ts";
import { actorDocument, idOf } from "../core/foundry/lookups.ts";
import type { Checks } from "./check.ts";
import { FIGHTS } from "./fights.ts";
import { embed, maker, NAME, type Probe, read, someType } from "./scratch.ts";

const ADJUSTMENT = "system.adjustments.a";
const withItem = (): { items: object[] } => ({ items: [{ name: NAME, type: someType("items") }] });

/** What takes a GM's rights. */
export const GM: Checks = {
  ...FIGHTS,

  async creationSeesGivenData(scratch) {
    let given: unknown;
    const hook = Hooks.on("preCreateActor", (_actor, data) => {
      given = [foundry.utils.isEmpty(data.system ?? {}), read(data, "prototypeToken.actorLink")];
    });
    await scratch.actor().finally(() => Hooks.off("preCreateActor", hook));
    return [given, [true, undefined]];
  },

  async batchMergesItems(scratch) {
    const actor = await scratch.actor(withItem());
    const items = [{ _id: read(actor, "items.contents.0.id"), system: { slug: "x" } }];
    await maker("Actor").updateDocuments([{ _id: actor.id, system: { adjustments: { a: 2 } }, items }]);
    const paths = [ADJUSTMENT, "items.size", "items.contents.0.name", "items.contents.0.system.slug"];
    return [paths.map((path) => read(actor, path)), [2, 1, NAME, "x"]];
  },

  async notesAreSanitised(scratch) {
    const actor = await scratch.actor({ system: { notes: '<p onclick="x">a</p>' } });
    return [read(actor, "system.notes"), "<p>a</p>"];
  },

  async effectsAdd(scratch) {
    const actor = await scratch.actor({ [ADJUSTMENT]: 1 });
    await embed(actor, "ActiveEffect", { name: NAME, ...additiveEffect(ADJUSTMENT, 2) });
    return [
      [read(actor, ADJUSTMENT), read(actor, `_source.${ADJUSTMENT}`)],
      [3, 1],
    ];
  },

  async itemsLendEffects(scratch) {
    const actor = await scratch.actor(withItem());
    const [item] = read(actor, "items.contents") as Probe[];
    const seen = [];
    for (const occasion of ["ticked", "always"] as const) {
      const modifiers = [{ kind: "condition", ref: "dead", amount: 0, more: 0 } as const];
      const source = effectSource(foundry.utils.randomID(), { ...initialValue(EFFECT), occasion, modifiers }, NAME);
      if (item) await embed(item, "ActiveEffect", source);
      seen.push((read(actor, "statuses") as Set<string>).has("dead"));
    }
    return [
      [...seen, read(actor, "effects.size"), read(actor, "system.effects.length")],
      [false, true, 0, 2],
    ];
  },

  async togglesSpareEffects(scratch) {
    const actor = await scratch.actor();
    const modifiers = [{ kind: "condition", ref: "dead", amount: 0, more: 0 } as const];
    await embed(
      actor,
      "ActiveEffect",
      effectSource(foundry.utils.randomID(), { ...initialValue(EFFECT), modifiers }, NAME),
    );
    await actor.toggleStatusEffect("dead", { active: false });
    return [read(actor, "effects.size"), 1];
  },

  async statusesToggleOnce(scratch) {
    const actor = await scratch.actor();
    const seen = [];
    for (const active of [true, true, false]) {
      await actor.toggleStatusEffect("dead", { active });
      seen.push((read(actor, "statuses") as Set<string>).has("dead"));
    }
    return [seen, [true, true, false]];
  },

  async tokenActorsStandApart(scratch) {
    const base = await scratch.actor(withItem());
    const token = await scratch.token(base);
    const { actor } = token;
    await actor.update({ [ADJUSTMENT]: 2 });
    await embed(actor, "Item", { name: NAME, type: someType("items") });
    const state = [actor, base].flatMap((one) => [read(one, ADJUSTMENT), read(one, "items.size")]);
    const isFound = (actorDocument(actor.uuid) as unknown) === actor;
    return [
      [actor.uuid, isFound, state],
      [`${token.uuid}.Actor.${base.id}`, true, [2, 2, undefined, 1]],
    ];
  },

  async migrationsReplace(scratch) {
    const options = { diff: false, recursive: false };
    const base = await scratch.actor({ [ADJUSTMENT]: 1 });
    await base.update({ system: { ...(read(base, "_source.system") as object), adjustments: {} } }, options);
    const token = await scratch.token(base);
    await token.actor.update({ [ADJUSTMENT]: 2 });
    await token.delta.update({ system: { adjustments: { b: 3 } } }, options);
    return [[base, token.actor].map((one) => read(one, "system.adjustments")), [{}, { b: 3 }]];
  },

  async turnMayBeNobodys(scratch) {
    const [combat] = await scratch.combat(await scratch.actor());
    await combat.update({ turn: 0 });
    await combat.update({ turn: null });
    return [
      [read(combat, "turn"), read(combat, "turns.length")],
      [null, 1],
    ];
  },

  async gmWritesForAPlayer(scratch) {
    const author = idOf(game.users.find((user) => !user.isGM) ?? game.user);
    return [read(await scratch.message({ author }), "author.id"), author];
  },
};
