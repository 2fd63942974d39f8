import { answerOffers, hasConceded, type Side, sideRows, sidesOf } from "../../../core/cards/contest.ts";
import { childIn } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Offer, Party } from "../../../core/cards/types.ts";
import { choice, count, flag } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { damageFormula } from "../data/items.ts";
import { house } from "../house.ts";
import { aim, type DamageFormula, type Hit, type Zone, ZONES } from "../rules/combat.ts";
import { declareDodge } from "../ui/combat-dialogs.ts";
import { damageCard, zoneLabel } from "./damage.ts";
import { dodgeCard, type DodgeData, hasRiposte, mayStillDodge } from "./dodge.ts";
import { isOutOfActions } from "./effort.ts";
import {
  checkTrial,
  outcomeOf,
  trialCorrections,
  type TrialData,
  trialEffects,
  trialOffers,
  trialRoll,
  trialSchema,
  trialStale,
  trialView,
} from "./trial.ts";

export interface AttackData extends TrialData {
  zone: Zone;
  damage: DamageFormula;
  strength: number;
  riposte: boolean;
}

/** Where the attack lands if nobody dodges it. */
export function hitOf(card: Card<AttackData>): Hit | undefined {
  const outcome = outcomeOf(card);
  return outcome?.success ? aim(card.data.zone, outcome.levels) : undefined;
}

export function hasDodged({ answer }: Side<DodgeData>): boolean {
  return answer !== undefined && outcomeOf(answer)?.success === true;
}

function isHit(side: Side<DodgeData>): boolean {
  const { answer, passed, uuid } = side;
  if (!answer) return passed;
  return !answer.veil && !hasDodged(side) && (hasConceded(answer, uuid) || !mayStillDodge(answer));
}

function dodgeOffers(card: Card<AttackData>): Offer[] {
  return answerOffers(card, dodgeCard, phrase("PROPHECY.dodge.pass"), (actor) => {
    const isSpent = actor !== undefined && house.current().dodgeUsesAction && isOutOfActions(actor.uuid);
    const blocked = isSpent ? phrase("PROPHECY.refuse.noAction") : undefined;
    const draft = (dodger: Actor, skipDialog: boolean): ReturnType<typeof declareDodge> =>
      declareDodge(dodger, outcomeOf(card)?.levels ?? 0, skipDialog);
    return [{ id: "dodge", icon: "fa-person-running", label: phrase("PROPHECY.dodge.offer"), blocked, draft }];
  });
}

/** With no target, the damage is rolled for the GM to aim or to read. */
function damageOffers(card: Card<AttackData>, hit: Hit, target?: Party): Offer[] {
  const id = `damage:${target?.uuid ?? ""}`;
  if (childIn(card, id, damageCard)) return [];
  const { name, damage: formula, strength } = card.data;
  const draft = (): { kind: typeof damageCard; data: object; targets: Party[] } => {
    const { armourShare, vitalLevels } = house.current();
    return {
      kind: damageCard,
      data: { name, formula, strength, ...hit, armourShare, vitalLevels },
      targets: target ? [target] : [],
    };
  };
  const hint = target && phrase("PROPHECY.attack.against", { name: target.name });
  return [{ id, icon: "fa-burst", label: phrase("PROPHECY.damage.roll"), hint, answer: damageCard, draft }];
}

export const attackCard: CardKind<AttackData> = {
  type: "prophecyAttack",
  schema: () => ({
    ...trialSchema(),
    zone: choice(ZONES),
    damage: damageFormula(),
    strength: count(),
    riposte: flag(),
  }),
  roll: trialRoll,
  check: checkTrial,
  view(card) {
    const { zone, riposte } = card.data;
    const hit = hitOf(card);
    const landing = hit?.zone === zone ? "PROPHECY.attack.reached" : "PROPHECY.attack.short";
    const sides = sidesOf(card, dodgeCard);
    const rows = sideRows(sides, (side) => {
      if (hasDodged(side)) return { text: t("PROPHECY.attack.dodged"), tone: "failure" };
      return { text: t(side.answer && !outcomeOf(side.answer) ? "QUATUOR.contest.waiting" : "PROPHECY.attack.hit") };
    });
    const names = hit ? [] : sides.map(({ name }) => label(name));
    return {
      ...trialView(card, hit && zone !== "plain" ? [t(landing, { levels: hit.levels })] : []),
      subtitle: [t(riposte ? "PROPHECY.attack.riposte" : "PROPHECY.attack.title"), ...(card.veil ? [] : names)].join(
        " · ",
      ),
      declared: zone === "plain" ? [] : [t(zoneLabel(zone))],
      rows: hit ? rows : [],
    };
  },
  offers(card) {
    const hit = hitOf(card);
    if (!hit) return trialOffers(card);
    const sides = sidesOf(card, dodgeCard);
    const struck = sides.length > 0 ? sides.filter(isHit) : [undefined];
    return [
      ...(childIn(card, "damage:", damageCard) ? [] : dodgeOffers(card)),
      ...struck.flatMap((side) => damageOffers(card, hit, side && { uuid: side.uuid, name: side.name })),
      ...trialOffers(card),
    ];
  },
  effects: (card) => trialEffects(card),
  corrections: trialCorrections,
  aimed: true,
  stale: trialStale,
  stands: ({ data, parent }) => !data.riposte || !parent || hasRiposte(parent),
};
