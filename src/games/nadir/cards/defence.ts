import { answerOffers, type Reply } from "../../../core/cards/contest.ts";
import { ANYONE, type Card, type Draft, type Offer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { phrase, Refusal } from "../../../core/rules/refusal.ts";
import { Person, personOf } from "../data/actor.ts";
import { Weapon } from "../data/equipment.ts";
import { dodgeThreshold, type Threshold, weaponThreshold } from "../data/thresholds.ts";
import { house } from "../house.ts";
import { placeOf, whyCannotReact } from "../standing.ts";
import { askTest } from "../ui/test-dialog.ts";
import { type AttackData, strikesOf } from "./strikes.ts";
import { testCard } from "./test.ts";
import { outcomeOf } from "./throw.ts";

function parryingWeapons(person: Person): Weapon[] {
  return person.itemsOf(Weapon).filter(({ equipped, parries }) => equipped && parries);
}

function parryThreshold(person: Person, id?: string): Threshold {
  const weapon = parryingWeapons(person).find((held) => id === undefined || held.id === id);
  if (!weapon) throw new Refusal("NADIR.refuse.noParry");
  return weaponThreshold(person, weapon);
}

function reactionDraft(reaction: "parry" | "dodge", weapon?: string): Reply["draft"] {
  return (actor, skipDialog): Promise<Draft | null> => {
    const person = personOf(actor);
    const usesAction = house.current().reactionUsesAction && placeOf(actor.uuid) !== undefined;
    const threshold = reaction === "parry" ? parryThreshold(person, weapon) : dodgeThreshold(person);
    return askTest(person, threshold, { skipDialog }, { reaction, usesAction });
  };
}

function repliesOf(actor: Actor | undefined): Reply[] {
  const person = actor && modelAt(actor.uuid, Person);
  const blocked = person && whyCannotReact(person);
  const parry = { id: "parry", label: phrase("NADIR.card.parry"), icon: "fa-shield-halved", blocked };
  const weapons = person ? parryingWeapons(person) : [];
  const parries: Reply[] = weapons.map(({ id, name }) => ({
    ...parry,
    id: `parry-${id}`,
    hint: phrase("NADIR.card.with", { name }),
    draft: reactionDraft("parry", id),
  }));
  const unarmed = person && (blocked ?? phrase("NADIR.refuse.noParry"));
  return [
    ...(parries.length > 0 ? parries : [{ ...parry, blocked: unarmed, draft: reactionDraft("parry") }]),
    {
      id: "dodge",
      label: phrase("NADIR.card.dodge"),
      icon: "fa-person-running",
      blocked,
      draft: reactionDraft("dodge"),
    },
  ];
}

/** Parry, dodge or take the blow, for each target that the attack has reached and who may still react. */
export function defenceOffers(card: Card<AttackData>): Offer[] {
  const waiting = strikesOf(card).flatMap(({ state, uuid }) => (state === "waiting" ? [uuid] : []));
  return answerOffers(card, testCard, phrase("NADIR.card.take"), repliesOf)
    .filter(({ by = "" }) => (by === ANYONE ? outcomeOf(card).success : waiting.includes(by)))
    .map((offer) => {
      const person = "answer" in offer ? undefined : modelAt(offer.by ?? "", Person);
      return person && whyCannotReact(person) ? { ...offer, data: { base: person.passive.value } } : offer;
    });
}
