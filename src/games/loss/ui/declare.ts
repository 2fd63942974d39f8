import type { Card, CardKind, Draft, Party } from "../../../core/cards/types.ts";
import { requireModel } from "../../../core/data/actor-model.ts";
import type { RollOptions } from "../../../core/game.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { attackCard, type AttackData, defenceRefusal } from "../cards/attack.ts";
import type { Declaration } from "../cards/declaration.ts";
import { oppositionCard, type OppositionData } from "../cards/opposition.ts";
import { responseCard } from "../cards/response.ts";
import { testCard, type TestData } from "../cards/test.ts";
import { Being } from "../data/actor.ts";
import { Weapon } from "../data/items.ts";
import { defenceTerms } from "../rules/attack.ts";
import { COSTS } from "../rules/phases.ts";
import { type Trait, TRAITS, TRAITS_OF, VIRTUES } from "../rules/scores.ts";
import { askTest, type Declared } from "./dialog.ts";
import type { Setup } from "./plan.ts";

type Asked = Promise<Draft | null>;

function beingOf({ uuid }: Actor): Being {
  return requireModel(uuid, Being);
}

/** Starts on a Talent or, when the actor lacks it, on the Trait that it usually goes with. */
function talent(model: Being, key: string, trait: Trait): Setup["start"] {
  const skill = model.skill(key);
  return skill ? { score: skill.id } : { score: key, trait };
}

async function draft<Data extends Declaration>(
  kind: CardKind<Data>,
  setup: Setup,
  options: RollOptions,
  rest: (declared: Declared) => Omit<Data, keyof Declaration>,
): Asked {
  const declared = await askTest(setup, options);
  if (!declared) return null;
  const { plan, mode } = declared;
  // An answer's foe is on the card that it answers.
  const targets = setup.role === "defence" || setup.role === "response" ? [] : plan.foes;
  return { kind, data: { ...plan.data, ...rest(declared) }, targets, ...(mode && { mode }) };
}

function draftTest(setup: Setup, options: RollOptions, purpose: TestData["purpose"] = ""): Asked {
  return draft(testCard, setup, options, ({ plan }) => ({ purpose, passive: plan.passive }));
}

export function declareConscious(model: Being, options: RollOptions): Asked {
  const start = { score: "courage", trait: "strength" } as const;
  return draftTest({ model, role: "conscious", title: "LOSS.wound.conscious", start, foes: [] }, options, "conscious");
}

/** L10. Looking for what an Exploit has hidden. */
export function declareSearch(actor: Actor, raises: number, options: RollOptions): Asked {
  const model = beingOf(actor);
  const start = { score: model.skill("search")?.id ?? "wisdom" };
  const imposed = [{ label: "LOSS.exploit.hidden", value: raises }];
  return draftTest({ model, role: "test", start, choosable: true, foes: [], imposed }, options);
}

export function declareDefence(
  actor: Actor,
  how: "dodge" | "parry",
  attack: { attacker: string; data: AttackData },
  options: RollOptions,
): Asked {
  const model = beingOf(actor);
  const refusal = defenceRefusal(model, how === "parry", attack.data.ranged);
  if (refusal) throw new Refusal(refusal.key, refusal.words);
  const { difficulty, imposed } = defenceTerms(attack.data);
  const setup: Setup = {
    ...{ model, role: "defence", title: `LOSS.attack.${how}`, cost: COSTS.defend, choosable: how === "parry" },
    start: how === "dodge" ? talent(model, "dodge", "agility") : talent(model, "melee", "strength"),
    foes: [{ uuid: attack.attacker, name: "" }],
    imposed: [{ label: "LOSS.attack.title", value: imposed }],
  };
  return draftTest(setup, { ...options, difficulty }, "defence");
}

function declareAttack(model: Being, weapon: Weapon, options: RollOptions): Asked {
  const { name: title, ranged } = weapon;
  const { cost, damage } = weapon.profile;
  const start = talent(model, weapon.talent, ranged ? "instinct" : "strength");
  return draft(attackCard, { model, role: "attack", title, start, cost, ranged }, options, ({ plan }) => ({
    ...{ cost, ranged },
    unaware: plan.circumstances.some((id) => id === "surprise" || id === "unaware"),
    dice: 1 + (plan.range?.damageDice ?? 0),
    damage: [{ label: title, value: damage }, ...model.partsOf("damageModifier", "LOSS.field.damageModifier")].filter(
      ({ value }) => value !== 0,
    ),
    scale: plan.scales[0],
  }));
}

export function declareOpposition(
  actor: Actor,
  options: RollOptions,
  given: { foe?: Party; stake?: string; bidding?: boolean } = {},
): Asked {
  const { foe, stake = "", bidding = false } = given;
  const model = beingOf(actor);
  const start = { score: stake ? (model.skill("brawling")?.id ?? "courage") : "honour", bidding };
  const setup: Setup = {
    model,
    role: "opposition",
    start,
    choosable: true,
    staked: stake !== "",
    ...(foe && { foes: [foe] }),
  };
  return draft(oppositionCard, setup, options, ({ choices }) => ({ stake, bidding: choices.bidding }));
}

export function declareResponse(actor: Actor, opening: Card<OppositionData>, options: RollOptions): Asked {
  const { bidding, stake, title, virtue } = opening.data;
  const model = beingOf(actor);
  const alike = model.skill(actor.items.find(({ name }) => name === title)?.id ?? "");
  const start = { score: alike?.score ? alike.id : virtue, bidding };
  const foes = [{ uuid: opening.actor, name: opening.name }];
  const setup: Setup = { model, role: "response", start, choosable: true, foes, staked: stake !== "" };
  return draft(responseCard, setup, options, () => ({ bidding }));
}

export function declare(actor: Actor, what: Item | string, options: RollOptions): Asked {
  const model = beingOf(actor);
  if (what === "conscious") return declareConscious(model, options);
  if (typeof what !== "string") {
    const item: unknown = what.system;
    return item instanceof Weapon
      ? declareAttack(model, item, options)
      : draftTest({ model, role: "test", start: { score: what.id ?? "" } }, options);
  }
  const trait = TRAITS.find((id) => id === what);
  const score = VIRTUES.find((id) => trait && TRAITS_OF[id].includes(trait)) ?? what;
  return draftTest(
    { model, role: "test", start: { score, trait: trait ?? "" }, choosable: trait !== undefined },
    options,
  );
}
