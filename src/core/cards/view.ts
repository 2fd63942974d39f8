import type { Entry } from "./chain.ts";
import { label, numeral, say, sumInWords, t } from "../foundry/i18n.ts";
import { actorAt, owns } from "../foundry/lookups.ts";
import { actorFor, isTool, offersFor } from "./offers.ts";
import { publicName } from "./parties.ts";
import { moveNamed, seesScores } from "./queries.ts";
import type { Card, CardView, Offer } from "./types.ts";

const TONE_ICONS = { success: "fa-check", failure: "fa-xmark", neutral: "fa-circle-dot" };

/** What is left of a view once the viewer's rights have had their say. */
function masked(card: Card, view: CardView): CardView {
  const { title, subtitle, declared = [], dice = [], total } = view;
  const parts = !card.npc || seesScores(card.actor) ? (view.parts ?? []) : [];
  if (!card.readable) {
    return card.veil === "difficulty" ? { title, subtitle, declared, dice, parts, total } : { title, subtitle };
  }
  const isPrivate = view.target?.private !== undefined && !seesScores(view.target.private);
  return { ...view, parts, target: isPrivate ? undefined : view.target };
}

function buttonOf(offer: Offer): object {
  const hint = offer.hint && say(offer.hint);
  return {
    id: offer.id,
    icon: offer.icon,
    label: say(offer.label),
    hint,
    blocked: offer.blocked && say(offer.blocked),
  };
}

function groupTitle(card: Card, by: string): string {
  const actor = by === card.actor ? undefined : actorAt(by);
  return actor
    ? publicName(actor)
    : label(card.targets.find(({ uuid }) => uuid === by && by !== card.actor)?.name ?? "");
}

function groupedBy<T>(entries: readonly T[], keyOf: (entry: T) => string): [string, T[]][] {
  const keys = [...new Set(entries.map(keyOf))];
  return keys.map((key) => [key, entries.filter((entry) => keyOf(entry) === key)]);
}

function offersView(card: Card, offers: readonly Offer[]): object {
  const moves = offers.filter((offer) => !isTool(offer));
  return {
    tools: offers.filter(isTool).map(buttonOf),
    groups: groupedBy(moves, (offer) => actorFor(card, offer)).map(([by, own]) => ({
      title: groupTitle(card, by),
      menus: groupedBy(own, (offer) => offer.menu ?? "").map(([title, listed]) => ({
        title,
        buttons: listed.map(buttonOf),
      })),
    })),
  };
}

function stateOf(card: Card): string {
  if (card.cancelled) return t("QUATUOR.card.cancelled");
  if (card.veil) return t(moveNamed(card, "close") ? "QUATUOR.card.closed" : "QUATUOR.card.waiting");
  return card.readable && moveNamed(card, "correct") ? t("QUATUOR.card.corrected") : "";
}

/** The card as this client's user may see it, ready for the `core/card` template. */
export function cardContext(card: Card, { contentVisible }: Entry): object {
  // What the GM rolled for a character is not even named, until its player is offered a spend.
  const isAware = !game.users.get(card.user)?.isGM || moveNamed(card, "offerSpend") !== undefined;
  const isOwnBlindRoll = card.veil !== "" && isAware && owns(game.user, card.actor);
  if (!contentVisible && !isOwnBlindRoll) return { title: t("QUATUOR.card.private") };
  const view = masked(card, card.kind.view(card));
  const { verdict, target, total, parts = [], dice = [] } = view;
  const offers = offersFor(card, game.user).filter(
    (offer) => contentVisible || offer.veiled === "spend" || isTool(offer),
  );
  return {
    ...view,
    ...(!contentVisible && { declared: [], dice: [] }),
    ...offersView(card, offers),
    cancelled: card.cancelled,
    state: stateOf(card),
    ...(contentVisible && {
      dice: dice.map((die) => ({
        ...die,
        counted: die.counted === undefined || die.counted === die.face ? "" : numeral(die.counted),
      })),
      sum: sumInWords(parts),
    }),
    total: total === undefined || !contentVisible ? "" : numeral(total),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    verdict: verdict && { ...verdict, icon: TONE_ICONS[verdict.tone] },
  };
}
