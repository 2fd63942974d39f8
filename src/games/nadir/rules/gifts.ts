import type { Part } from "../../../core/rules/index.ts";
import type { Action } from "./actions.ts";
import type { Trait } from "./traits.ts";

/** A Talent, an Héritage or an Avantage. Each `…By` is added to what it names, so a negative one helps. */
export interface Gift {
  /** Two gifts with one key are the same gift. */
  key: string;
  name: string;
  /** Only a Talent names a Trait. */
  trait?: Trait | "";
  traitBy?: number;
  skill: string;
  skillBy: number;
  action: Action | "";
  actionBy: number;
}

export interface GiftEffects {
  traits: Partial<Record<Trait, Part[]>>;
  /** By the link that each gift stores. */
  skills: Map<string, Part[]>;
  costs: Partial<Record<Action, number>>;
  /** The names of gifts held more than once. They count once. */
  repeated: string[];
}

export function giftEffects(gifts: readonly Gift[]): GiftEffects {
  const effects: GiftEffects = { traits: {}, skills: new Map(), costs: {}, repeated: [] };
  const seen = new Set<string>();
  for (const { key, name, trait, traitBy, skill, skillBy, action, actionBy } of gifts) {
    if (seen.has(key)) {
      effects.repeated.push(name);
      continue;
    }
    seen.add(key);
    if (trait && traitBy) {
      effects.traits[trait] = [...(effects.traits[trait] ?? []), { label: name, value: traitBy }];
    }
    if (skill && skillBy) {
      effects.skills.set(skill, [...(effects.skills.get(skill) ?? []), { label: name, value: skillBy }]);
    }
    if (action) effects.costs[action] = (effects.costs[action] ?? 0) + actionBy;
  }
  return effects;
}
