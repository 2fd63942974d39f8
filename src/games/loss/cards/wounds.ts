import { movesNamed } from "../../../core/cards/queries.ts";
import type { AnswerOffer, Card, Effect, Offer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { type Bag, type Change, spend } from "../../../core/rules/changes.ts";
import { type Phrase, phrase } from "../../../core/rules/refusal.ts";
import type { Being } from "../data/actor.ts";
import { Hero } from "../data/hero.ts";
import { pointsToSurvive } from "../rules/health.ts";
import { declareConscious } from "../ui/declare.ts";
import { testCard } from "./test.ts";

/** What a move that adds these wounds remembers: the state that they leave the target in, when it is a new one. */
export function woundData(target: Being, points: number): Bag {
  const { level, dead } = target.stateAt(target.wounds + points);
  if (dead) return { state: target instanceof Hero ? "dead" : "out" };
  return { state: level === target.state.level ? "" : level };
}

export function woundText({ state }: Bag): string {
  return typeof state === "string" && state ? t(`LOSS.wound.${state}`) : "";
}

/** L13. Why Destin cannot deny this actor's death now. */
export function denialRefusal(hero: Hero | undefined): Phrase | undefined {
  if (!hero?.state.dead) return phrase("LOSS.refuse.alive");
  return hero.destiny > 0 ? undefined : phrase("LOSS.refuse.destiny");
}

export function denialChanges(points: number): Change[] {
  return [spend("destiny", 1), spend("wounds", points)];
}

/** L27. The test to stay conscious, for as long as the actor is at Fatal and awake. */
export function consciousOffers(card: Card, by: string): AnswerOffer[] {
  const [id, hero] = [`conscious:${by}`, modelAt(by, Hero)];
  if (!hero?.isDying || card.children.some(({ slot }) => slot === id)) return [];
  const label = phrase("LOSS.wound.conscious");
  return [
    {
      id,
      by,
      label,
      icon: "fa-heart-pulse",
      answer: testCard,
      draft: (_, skipDialog) => declareConscious(hero, { skipDialog }),
    },
  ];
}

/** What follows at once from the card's worst wounds: Destin against death, then staying conscious. */
export function aftermathOffers(card: Card): Offer[] {
  const struck = card.moves.filter(({ data }) => data.state === "fatal" || data.state === "dead");
  return [...new Set(struck.map(({ by }) => by))].flatMap((by): Offer[] => {
    const hero = modelAt(by, Hero);
    if (!hero?.state.dead) return consciousOffers(card, by);
    if (hero.destiny === 0 && !hero.isCharacter) return [];
    const value = pointsToSurvive(hero.wounds, hero.levelPoints);
    const [label, hint] = [phrase("LOSS.wound.deny"), phrase("LOSS.wound.denyHint")];
    return [{ id: `deny:${by}`, by, label, hint, icon: "fa-star", value, blocked: denialRefusal(hero) }];
  });
}

export function aftermathEffects(card: Card): Effect[] {
  return movesNamed(card, "deny").map(({ id, by, value }) => ({
    key: id,
    actor: by,
    label: "LOSS.wound.deny",
    changes: denialChanges(value),
  }));
}

export function aftermathNotes(card: Card): string[] {
  return movesNamed(card, "deny").map(() => t("LOSS.wound.denied"));
}
