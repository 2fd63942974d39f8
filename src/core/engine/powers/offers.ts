import { LIMITS } from "../../rules/limits.ts";
import { phrase } from "../../rules/refusal.ts";
import type { Card } from "../cards/card.ts";
import { PASS, respondentOffers } from "../cards/contest.ts";
import { type Draft, draftOf } from "../cards/draft.ts";
import { withKind } from "../cards/exchange.ts";
import { type AnswerOffer, isOfferOf, moveOffer, type Offer } from "../cards/offer.ts";
import { isSlotTaken } from "../cards/queries.ts";
import { inBothLanguages } from "../pack-texts.ts";
import type { World } from "../world.ts";
import {
  type Casting,
  givenId,
  impactSlot,
  isHelpful,
  RECEIVE,
  type Recipient,
  recipientsOf,
  resistanceId,
  resistersOf,
  struckBy,
} from "./casting.ts";
import { resistanceName } from "./describe.ts";
import { HEALING } from "./healing.ts";
import { grown } from "./working.ts";

/** The name of the dialog in which a target resists, and what it is told. */
export const RESIST_DIALOG = "resistPower";
export interface ResistArgs {
  ref: string;
  difficulty: number;
}

function resistOffers(casting: Casting, world: World): Offer[] {
  const { card, rules, power, difficulty } = casting;
  const targets = resistersOf(casting);
  if (targets.length === 0) return [];
  const args: ResistArgs = { ref: power.working.resistance, difficulty };
  const resist = {
    id: resistanceId(casting),
    icon: "fa-shield-heart",
    label: phrase("QUATUOR.power.resist", { name: resistanceName(rules, power.working) }),
    answer: { type: rules.test.name, dialog: RESIST_DIALOG, args },
  };
  const offers = respondentOffers({ ...card, targets }, rules.test, phrase("QUATUOR.power.accept"), () => [resist]);
  // Whoever cannot act has nothing to decide.
  const isHelpless = ({ by = "" }: Offer): boolean => world.actor(by)?.incapacity() !== undefined;
  return offers.map((offer) => ({
    ...offer,
    awaited: "resistance",
    automatic: isOfferOf(offer, PASS) && isHelpless(offer),
  }));
}

function isOpenSpend({ veiled, blocked }: Offer): boolean {
  return veiled === "spend" && !blocked;
}

function maySpendOn(answer: Card | undefined, world: World): boolean {
  const offers = answer && withKind(answer).kind.offers?.(answer, world);
  return offers?.some(isOpenSpend) ?? false;
}

function receiveOffer({ card, rules, power, level }: Casting, recipient: Recipient, world: World): Offer {
  const { uuid, answer, passed } = recipient;
  const maySpend = maySpendOn(answer, world);
  const isWelcome = passed || uuid === card.actor || isHelpful(rules, power);
  const own = world.actor(uuid)?.effects.filter(({ item }) => item === "") ?? [];
  const givenNames = power.effects.flatMap(({ name }) => inBothLanguages(rules.test.name, name));
  const replaces = own.filter(({ name }) => givenNames.includes(name)).map(({ id }) => id);
  return moveOffer(RECEIVE, {
    variant: uuid,
    by: uuid,
    icon: "fa-wand-sparkles",
    label: phrase(isHelpful(rules, power) ? "QUATUOR.power.receive" : "QUATUOR.power.suffer"),
    data: { level, replaces },
    outlivesActor: true,
    awaited: maySpend ? "spend" : "power",
    declines: maySpend,
    automatic: isWelcome || (!maySpend && power.effects.length === 0),
  });
}

function impactDraft(casting: Casting, world: World): Draft {
  const { rules, power, level } = casting;
  const { name, working } = power;
  const targets = struckBy(casting);
  const sides = rules.hazard.sides ?? 0;
  const dice = sides ? Math.min(grown(working.dice, level), LIMITS.dice) : 0;
  const amount = grown(working.amount, level);
  if (working.impact === "healing") {
    return draftOf(HEALING, { name, unit: rules.effects.labels.healing, dice, sides, amount }, { targets });
  }
  return {
    ...rules.hazard.draft(world, { name, dice, amount, ignoresArmour: working.ignoresArmour, targets }),
    targets,
  };
}

/** One roll serves every target. */
function impactOffers(casting: Casting, world: World): AnswerOffer[] {
  const { card, rules, power, level } = casting;
  const id = impactSlot(casting);
  if (struckBy(casting).length === 0 || isSlotTaken(card, id)) return [];
  const isHealing = power.working.impact === "healing";
  return [
    {
      id,
      icon: isHealing ? "fa-heart" : "fa-burst",
      label: phrase(isHealing ? "QUATUOR.power.rollHealing" : "QUATUOR.power.rollDamage"),
      answer: impactDraft(casting, world),
      needsToAct: false,
      awaited: isHealing ? "healing" : "damage",
      automatic: !rules.hazard.sides || grown(power.working.dice, level) === 0,
    },
  ];
}

function offersAfter({ card, rules, power }: Casting, { uuid, stage, reception }: Recipient, world: World): Offer[] {
  if (stage !== "received" || !reception) return [];
  const effectIds = power.effects.map((_effect, index) => givenId(reception.id, index));
  return rules.offersAfter?.(card, world, uuid, effectIds) ?? [];
}

export function castingOffers(casting: Casting, world: World): Offer[] {
  const recipients = recipientsOf(casting);
  const exposed = recipients.filter(({ stage }) => stage === "exposed");
  return [
    ...resistOffers(casting, world),
    ...exposed.map((recipient) => receiveOffer(casting, recipient, world)),
    ...impactOffers(casting, world),
    ...recipients.flatMap((recipient) => offersAfter(casting, recipient, world)),
  ];
}

/** A spend on a failed resistance is awaited until the power is taken, and closed from then on. */
export function resistanceOffers(casting: Casting, answer: Card, offers: Offer[]): Offer[] {
  const stage = recipientsOf(casting).find((recipient) => recipient.answer?.id === answer.id)?.stage;
  if (stage === "received") return offers.filter(({ veiled }) => veiled !== "spend");
  if (stage !== "exposed") return offers;
  return offers.map((offer) => (isOpenSpend(offer) ? { ...offer, awaited: "spend" } : offer));
}
