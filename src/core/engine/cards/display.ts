import { publicName } from "../actors/names.ts";
import { displayText, numeral, phraseText, sumInWords, t } from "../text.ts";
import type { World } from "../world.ts";
import { CLOSE, CORRECT, TOOLS } from "./built-in-moves.ts";
import type { Card } from "./card.ts";
import { disclosedOffers, disclosedView, disclosureOf } from "./disclosure.ts";
import { actorFor, isOfferOf, type Offer } from "./offer.ts";
import { hasMove } from "./queries.ts";
import type { CardWithKind } from "./stored.ts";
import type { CardView, DieView, Tone } from "./view.ts";
import type { Viewer } from "./viewer.ts";

export interface ButtonDisplay {
  /** The ids of its card and of its offer. */
  card: string;
  id: string;
  icon: string | undefined;
  label: string;
  hint: string | undefined;
  blocked: string | undefined;
}

/** Buttons that are folded under a title, or in sight when it is blank. */
export interface MenuDisplay {
  title: string;
  buttons: ButtonDisplay[];
}

/** The buttons that are for one actor. */
interface ButtonGroup {
  title: string;
  menus: MenuDisplay[];
}

/** All that the `core/card` template draws, as text. */
export interface CardDisplay extends Pick<
  CardView,
  "title" | "subtitle" | "declared" | "notices" | "outcome" | "rows" | "html" | "description"
> {
  cancelled?: boolean;
  /** Says that the card is withdrawn, veiled or corrected. */
  state?: string;
  dice?: (Omit<DieView, "counted"> & { counted: string })[];
  sum?: string;
  total?: string;
  target?: { label: string; value: string; sum: string } | undefined;
  verdict?: { tone: Tone; text: string; icon: string } | undefined;
  groups?: ButtonGroup[];
  tools?: ButtonDisplay[];
}

const TONE_ICONS = { success: "fa-check", failure: "fa-xmark", neutral: "fa-circle-dot" };

export function buttonOf(card: Card, { id, icon, label, hint, blocked }: Offer): ButtonDisplay {
  return {
    card: card.id,
    id,
    icon,
    label: phraseText(label),
    hint: hint && phraseText(hint),
    blocked: blocked && phraseText(blocked),
  };
}

/** The card's own actor needs no title. One that is gone keeps the name that the card knew it by. */
function groupTitle(world: World, card: Card, uuid: string): string {
  if (uuid === card.actor) return "";
  const actor = world.actor(uuid);
  if (actor) return publicName(world, actor);
  return displayText(card.targets.find((target) => target.uuid === uuid)?.name ?? "");
}

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const keys = new Set(items.map(keyOf));
  return [...keys].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

export function menusOf(offers: readonly { card: Card; offer: Offer }[]): MenuDisplay[] {
  return groupedBy(offers, ({ offer }) => offer.menu ?? "").map(([title, inMenu]) => ({
    title,
    buttons: inMenu.map(({ card, offer }) => buttonOf(card, offer)),
  }));
}

export function isTool(offer: Offer): boolean {
  return isOfferOf(offer, ...TOOLS);
}

function buttonGroups(world: World, card: Card, offers: readonly Offer[]): ButtonGroup[] {
  return groupedBy(offers, (offer) => actorFor(card, offer)).map(([uuid, actorOffers]) => ({
    title: groupTitle(world, card, uuid),
    menus: menusOf(actorOffers.map((offer) => ({ card, offer }))),
  }));
}

function stateOf(card: Card, viewer: Viewer): string {
  if (card.cancelled) return t("QUATUOR.card.cancelled");
  if (card.veil) return t(hasMove(card, CLOSE) ? "QUATUOR.card.closed" : "QUATUOR.card.waiting");
  return viewer.knowsOutcome(card) && hasMove(card, CORRECT) ? t("QUATUOR.card.corrected") : "";
}

function countedText({ counted, face }: DieView): string {
  return counted === undefined || counted === face ? "" : numeral(counted);
}

/** Puts into words a view and offers that have been disclosed to the viewer. */
export function displayOf(
  world: World,
  card: Card,
  viewer: Viewer,
  view: CardView,
  offers: readonly Offer[],
): CardDisplay {
  const { dice = [], parts = [], total, target, verdict, ...texts } = view;
  const plays = offers.filter((offer) => !isTool(offer));
  return {
    ...texts,
    cancelled: card.cancelled,
    state: stateOf(card, viewer),
    dice: dice.map((die) => ({ ...die, counted: countedText(die) })),
    sum: sumInWords(parts),
    total: total === undefined ? "" : numeral(total),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    verdict: verdict && { ...verdict, icon: TONE_ICONS[verdict.tone] },
    groups: buttonGroups(world, card, plays),
    tools: offers.filter(isTool).map((offer) => buttonOf(card, offer)),
  };
}

/** The card as this viewer sees it. */
export function displayCard(world: World, card: CardWithKind, viewer: Viewer): CardDisplay {
  const view = disclosedView(world, card, viewer);
  if (disclosureOf(world, card, viewer) === "nothing") return { title: view.title };
  return displayOf(world, card, viewer, view, disclosedOffers(world, card, viewer));
}
