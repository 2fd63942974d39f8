import { storedCard } from "../../data/card-model.ts";
import { gameOf, playedGame } from "../../data/registry.ts";
import { cardAt } from "../../engine/cards/chain.ts";
import { type CardDisplay, displayCard } from "../../engine/cards/display.ts";
import { takeOffer } from "../../engine/play/take.ts";
import { t } from "../../engine/text.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { idOf } from "../../foundry/lookups.ts";
import { morph } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { render, templatesLoaded } from "../../foundry/templates.ts";
import { onWorldChange } from "../../foundry/watch.ts";
import { client } from "../client.ts";
import { themeClasses } from "../theme.ts";

/** The second click of a double click is dropped, even when the card has changed under it. */
const DOUBLE_CLICK_DETAIL = 2;
/** Older cards keep the buttons they were drawn with; a click on one is still checked afresh. */
const CARDS_KEPT_FRESH = 40;

/** A card can be on screen several times: in the log, in a popout, as a notification. */
const copiesOnScreen = new Map<string, WeakRef<HTMLElement>[]>();
const drawnHtml = new WeakMap<HTMLElement, string>();
const busyButtons = new Set<string>();
const outdatedCards = new Set<string>();

function displayOf(id: string): CardDisplay {
  try {
    const card = cardAt(client.world, id);
    if (card) return displayCard(client.world, card, client.viewer);
  } catch (error) {
    // One card that cannot be read must not take the whole log down.
    console.warn(error);
  }
  return { title: t("QUATUOR.card.unreadable") };
}

async function htmlOf(id: string): Promise<string> {
  await templatesLoaded();
  const display = displayOf(id);
  // A card's author can write anything in its data, and the server cleans only `content`.
  const html = display.html && foundry.utils.cleanHTML(display.html);
  return render("core/card", { ...display, html });
}

async function onClick(id: string, element: HTMLElement, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-offer]");
  const offer = button?.dataset.offer;
  const key = `${id}/${offer ?? ""}`;
  if (!offer || busyButtons.has(key) || event.detail >= DOUBLE_CLICK_DETAIL) return;
  busyButtons.add(key);
  button.ariaBusy = "true";
  await attempt(() => takeOffer(client, id, offer, { skipDialog: event.shiftKey }));
  busyButtons.delete(key);
  element.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
}

/** The card's content for this client's user. */
export async function mountCard(message: ChatMessage): Promise<HTMLElement> {
  const id = idOf(message);
  const element = document.createElement("div");
  element.classList.add(...themeClasses(gameOf(message.type) ?? playedGame()), "q-card");
  element.dataset.cardType = message.isContentVisible ? message.type : "";
  element.dataset.card = id;
  element.tabIndex = -1;
  const html = await htmlOf(id);
  element.innerHTML = html;
  drawnHtml.set(element, html);
  element.addEventListener("click", (event) => void onClick(id, element, event));
  const otherCopies = (copiesOnScreen.get(id) ?? []).filter((copy) => copy.deref());
  copiesOnScreen.set(id, [...otherCopies, new WeakRef(element)]);
  keepFocus();
  return element;
}

async function redrawOutdated(): Promise<void> {
  const ids = [...outdatedCards];
  outdatedCards.clear();
  for (const id of ids) {
    const copies = copiesOnScreen.get(id)?.flatMap((copy) => copy.deref() ?? []) ?? [];
    if (copies.length === 0 || !game.messages.has(id)) continue;
    const html = await htmlOf(id);
    for (const copy of copies.filter((each) => drawnHtml.get(each) !== html)) {
      drawnHtml.set(copy, html);
      morph(copy, `<div>${html}</div>`);
    }
  }
}

function refresh(ids: readonly string[]): void {
  if (outdatedCards.size === 0 && ids.length > 0) setTimeout(() => void redrawOutdated());
  for (const id of ids) outdatedCards.add(id);
}

function refreshChain(message: ChatMessage): void {
  const stored = storedCard(message);
  if (stored) refresh(client.world.messagesFrom(stored.root || idOf(message)).map(({ id }) => id));
}

/** Buttons depend on pools, items and turns, and a card's result on the cards that answer it. */
export function keepCardsFresh(): void {
  Hooks.on("createChatMessage", (message) => void diceLanded(idOf(message)).then(() => refreshChain(message)));
  Hooks.on("updateChatMessage", refreshChain);
  Hooks.on("deleteChatMessage", (message) => {
    copiesOnScreen.delete(idOf(message));
    refreshChain(message);
  });
  onWorldChange(() => refresh(game.messages.contents.slice(-CARDS_KEPT_FRESH).map(idOf)));
}
