import { sideRows } from "../../../core/cards/contest.ts";
import { applyOffers, blowEffects, blows } from "../../../core/cards/damage.ts";
import { childIn, moveNamed, seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Move, Offer, Row } from "../../../core/cards/types.ts";
import { mark } from "../../../core/combat/fight.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { numberInput } from "../../../core/forms/controls.ts";
import { choice, count, group, integer, list, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { shift } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Person, personOf } from "../data/actor.ts";
import { house } from "../house.ts";
import { NadirRoll } from "../roll.ts";
import { levelsDealt } from "../rules/defence.ts";
import { HOUSE_CHOICES } from "../rules/house.ts";
import { whyNoCompensation } from "../rules/wounds.ts";
import { requireAttack } from "../standing.ts";
import { askEndurance } from "../ui/test-dialog.ts";
import { defenceOffers } from "./defence.ts";
import { against, type AttackData, type Strike, strikesOf } from "./strikes.ts";
import { testCard } from "./test.ts";
import { checkThrow, destinyEffects, testOf, throwCorrections, throwSchema, throwView } from "./throw.ts";

function landed(card: Card<AttackData>): Strike[] {
  return strikesOf(card).filter(({ state }) => state === "landed");
}

/** Blows that a correction has turned into a miss, or into another number of levels. */
function staleBlows(card: Card<AttackData>): Move[] {
  const hit = landed(card).map(({ uuid }) => uuid);
  return blows(card).filter(({ by, data }) => !hit.includes(by) || data.damage !== card.data.damage);
}

function woundOffers(card: Card<AttackData>): Offer[] {
  const { damage } = card.data;
  return applyOffers({ ...card, targets: landed(card) }, (target) => {
    const armour = modelAt(target.uuid, Person)?.protection ?? 0;
    return { armour, amount: levelsDealt(damage, armour), data: { damage } };
  }).map((offer) => ({ ...offer, label: phrase("NADIR.card.wound", { count: offer.value ?? 0 }) }));
}

/** One Endurance test at a time, for each level that this attack dealt. */
function enduranceOffers(card: Card<AttackData>): Offer[] {
  return blows(card).flatMap(({ by, value }): Offer[] => {
    const person = modelAt(by, Person);
    const slots = Array.from({ length: value }, (_, level) => `endure:${level}:${by}`);
    const id = slots.find((slot) => !childIn(card, slot, testCard));
    if (!id || !person || whyNoCompensation(person.wounds, house.current()) || person.hasSuccumbed) return [];
    const label = phrase("NADIR.card.endure");
    const draft = (actor: Actor, skipDialog: boolean): ReturnType<typeof askEndurance> =>
      askEndurance(personOf(actor), skipDialog);
    return [{ id, by, label, icon: "fa-heart-pulse", answer: testCard, draft }];
  });
}

function strikeRow(card: Card<AttackData>, { uuid, state, passive }: Strike): Omit<Row, "name"> {
  const blow = moveNamed(card, "apply", uuid);
  const isKnown = seesScores(uuid);
  const facts = [
    passive !== undefined && t(isKnown ? "NADIR.card.passiveAt" : "NADIR.card.passive", { base: passive }),
    t(`NADIR.card.${state}`),
    blow && (isKnown ? t("NADIR.wounds.levels", { count: blow.value }) : t("QUATUOR.damage.applied")),
    isKnown && blow?.data.armour && t("QUATUOR.damage.armour", { armour: Number(blow.data.armour) }),
  ];
  return {
    text: facts.filter((fact) => typeof fact === "string").join(" · "),
    tone: state === "landed" ? "failure" : "neutral",
  };
}

export const attackCard: CardKind<AttackData> = {
  type: "nadirAttack",
  schema: () => ({
    ...throwSchema(),
    damage: count(),
    cost: count(),
    defence: choice(HOUSE_CHOICES.defence),
    passive: list(group({ uuid: text(), base: integer() })),
  }),
  roll: (data) => NadirRoll.of(testOf(data)),
  aimed: true,
  corrections: () => [...throwCorrections(), numberInput("damage", "NADIR.field.damage", { min: 0 })],
  stale: staleBlows,
  offers: (card) => [...defenceOffers(card), ...woundOffers(card), ...enduranceOffers(card)],

  check({ actor, data }) {
    checkThrow(actor, data);
    requireAttack(actor, data.cost);
  },

  view(card) {
    const { cost, damage } = card.data;
    const strikes = strikesOf(card);
    const [first] = strikes;
    const isShared = strikes.every(({ passive }) => passive === first?.passive);
    const passive = isShared ? first?.passive : undefined;
    const view = throwView({ ...card, data: against(card.data, passive) }, passive === undefined ? "" : first?.uuid);
    const spent = card.combat ? [cost > 0 ? t("NADIR.turn.cost", { count: cost }) : t("NADIR.card.overlapped")] : [];
    return {
      ...view,
      // Targets with thresholds of their own have no verdict in common.
      ...(!isShared && { verdict: undefined }),
      ...(!isShared && strikes.every((strike) => strike.passive !== undefined) && { target: undefined }),
      subtitle: t("NADIR.card.attack", { levels: t("NADIR.wounds.levels", { count: damage }) }),
      declared: [...spent, ...(view.declared ?? [])],
      rows: sideRows(strikes, (side) => strikeRow(card, side as Strike)),
    };
  },

  effects: (card) => [
    ...destinyEffects(card.data),
    { key: "action", label: "NADIR.action.attack", changes: mark(card, "act", card.data.cost, "attack"), paid: true },
    ...blowEffects(card, ({ value }) => (value > 0 ? [shift("wounds.open", value)] : [])),
  ],
};
