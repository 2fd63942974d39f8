import { storedCard } from "../../data/card-model.ts";
import { recentCardIds } from "../../data/chat-index.ts";
import { gameOf, kindOf, playedGame } from "../../data/registry.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { idOf } from "../../foundry/lookups.ts";
import { morph } from "../../foundry/morph.ts";
import { onSettingChange, onWorldChange } from "../../foundry/watch.ts";
import { client } from "../client.ts";
import { themeClasses } from "../theme.ts";
import { isRolling, onCardChange, rootOfMessage } from "./changes.ts";
import { chosenFolds, type Drawing, drawMessage } from "./draw.ts";
import { onOfferClick } from "./offer-click.ts";

/** Older cards keep the buttons they were drawn with; a click on one is still checked afresh. */
const CARDS_KEPT_FRESH = 60;

/** A card can be on screen several times: in the log, in a popout, as a notification. */
const copiesOnScreen = new Map<string, WeakRef<HTMLElement>[]>();
const drawnHtml = new WeakMap<HTMLElement, string>();
const popouts = new WeakSet<HTMLElement>();
const outdatedCards = new Set<string>();

function show(element: HTMLElement, { html, block, isMerged }: Drawing): void {
  element.toggleAttribute("data-merged", isMerged);
  element.dataset.block = block;
  if (drawnHtml.get(element) === html) return;
  if (drawnHtml.has(element)) morph(element, `<div>${html}</div>`);
  else element.innerHTML = html;
  drawnHtml.set(element, html);
}

function rememberFold(element: HTMLElement, { target }: MouseEvent): void {
  const fold = (target as Element).closest(".q-fold > summary")?.parentElement;
  // The browser toggles it after the click.
  if (fold) chosenFolds.set(element.dataset.block ?? "", !fold.hasAttribute("open"));
}

/** The card's content for this client's user. */
export async function mountCard(message: ChatMessage, isPopout = false): Promise<HTMLElement> {
  const id = idOf(message);
  const element = document.createElement("div");
  element.classList.add(...themeClasses(gameOf(message.type) ?? playedGame()), "q-card");
  element.dataset.cardType = message.isContentVisible ? message.type : "";
  element.dataset.card = id;
  element.tabIndex = -1;
  if (isPopout) popouts.add(element);
  element.addEventListener("click", (event) => {
    rememberFold(element, event);
    void onOfferClick(event);
  });
  const otherCopies = (copiesOnScreen.get(id) ?? []).filter((copy) => copy.deref());
  copiesOnScreen.set(id, [...otherCopies, new WeakRef(element)]);
  show(element, await drawMessage(id, isPopout));
  keepFocus();
  return element;
}

async function redraw(id: string): Promise<void> {
  const message = game.messages.get(id);
  const copies = copiesOnScreen.get(id)?.flatMap((copy) => copy.deref() ?? []) ?? [];
  if (!message || isRolling(rootOfMessage(message))) return;
  for (const isPopout of [false, true]) {
    const alike = copies.filter((copy) => popouts.has(copy) === isPopout);
    if (alike.length === 0) continue;
    const drawing = await drawMessage(id, isPopout);
    for (const copy of alike) show(copy, drawing);
  }
}

async function redrawOutdated(): Promise<void> {
  const ids = [...outdatedCards];
  outdatedCards.clear();
  for (const id of ids) await redraw(id);
}

function refresh(ids: readonly string[]): void {
  if (outdatedCards.size === 0 && ids.length > 0) setTimeout(() => void redrawOutdated());
  for (const id of ids) outdatedCards.add(id);
}

/** A card's result depends on the cards that answer it, and an initiative is drawn with the others of its round. */
function refreshAround(message: ChatMessage): void {
  const { world } = client;
  const stored = storedCard(message);
  const ofRound = stored && kindOf(message.type)?.preparesFight ? world.messagesOfRound(stored) : [];
  const initiatives = ofRound.filter(({ kind }) => kind.preparesFight);
  refresh([...world.messagesFrom(rootOfMessage(message)), ...initiatives].map(({ id }) => id));
  if (!game.messages.has(idOf(message))) copiesOnScreen.delete(idOf(message));
}

/** Buttons depend on pools, items and turns too. */
export function keepCardsFresh(): void {
  onCardChange(refreshAround);
  onWorldChange(() => refresh(recentCardIds(CARDS_KEPT_FRESH)));
  // A setting may hide what any card shows, however old.
  onSettingChange(() => refresh([...copiesOnScreen.keys()]));
}
