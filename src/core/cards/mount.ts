import { storedCard } from "../data/card-model.ts";
import { diceLanded } from "../foundry/dice-so-nice.ts";
import { keepFocus } from "../foundry/focus.ts";
import { attempt, t } from "../foundry/i18n.ts";
import { idOf } from "../foundry/lookups.ts";
import { morph } from "../foundry/morph.ts";
import { render, templatesLoaded } from "../foundry/templates.ts";
import { activeGame, gameOf, themeClasses } from "../registry.ts";
import { onTableChange } from "../foundry/changes.ts";
import { entriesOf, link, rootOf } from "./chain.ts";
import { take } from "./take.ts";
import { cardContext } from "./view.ts";

/** The second click of a double click is dropped, even when the card has changed under it. */
const DOUBLE_CLICK_DETAIL = 2;
/** Older cards keep the buttons they were drawn with; a click on one is still checked afresh. */
const CARDS_KEPT_FRESH = 40;

/** A card can be on screen several times: in the log, in a popout, as a notification. */
const mounted = new Map<string, WeakRef<HTMLElement>[]>();
const drawn = new WeakMap<HTMLElement, string>();
const busy = new Set<string>();

async function htmlOf(id: string): Promise<string> {
  await templatesLoaded();
  try {
    const entries = entriesOf(rootOf(id));
    const [card, entry] = [link(entries).get(id), entries.find((other) => other.id === id)];
    if (card && entry) return await render("core/card", cardContext(card, entry));
  } catch (error) {
    // One card that cannot be read must not take the whole log down.
    console.warn(error);
  }
  return render("core/card", { title: t("QUATUOR.card.unreadable") });
}

async function onClick(id: string, element: HTMLElement, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-offer]");
  const offer = button?.dataset.offer;
  const key = `${id}/${offer ?? ""}`;
  if (!offer || busy.has(key) || event.detail >= DOUBLE_CLICK_DETAIL) return;
  busy.add(key);
  button.ariaBusy = "true";
  await attempt(() => take(id, offer, { skipDialog: event.shiftKey }));
  busy.delete(key);
  element.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
}

/** The card's content for this client's user. */
export async function mountCard(message: ChatMessage): Promise<HTMLElement> {
  const id = idOf(message);
  const element = document.createElement("div");
  element.classList.add(...themeClasses(gameOf(message.type) ?? activeGame()), "q-card");
  element.dataset.cardType = message.isContentVisible ? message.type : "";
  element.dataset.card = id;
  element.tabIndex = -1;
  const html = await htmlOf(id);
  element.innerHTML = html;
  drawn.set(element, html);
  element.addEventListener("click", (event) => void onClick(id, element, event));
  mounted.set(id, [...(mounted.get(id) ?? []).filter((copy) => copy.deref()), new WeakRef(element)]);
  keepFocus();
  return element;
}

const outdated = new Set<string>();

async function redraw(): Promise<void> {
  const ids = [...outdated];
  outdated.clear();
  for (const id of ids) {
    const copies = mounted.get(id)?.flatMap((copy) => copy.deref() ?? []) ?? [];
    if (copies.length === 0 || !game.messages.has(id)) continue;
    const html = await htmlOf(id);
    for (const copy of copies.filter((each) => drawn.get(each) !== html)) {
      drawn.set(copy, html);
      morph(copy, `<div>${html}</div>`);
    }
  }
}

function refresh(ids: readonly string[]): void {
  if (outdated.size === 0 && ids.length > 0) setTimeout(() => void redraw());
  for (const id of ids) outdated.add(id);
}

function refreshChain(message: ChatMessage): void {
  const stored = storedCard(message);
  if (stored) refresh(entriesOf(stored.root || idOf(message)).map(({ id }) => id));
}

/** Buttons depend on pools, items and turns, and a card's result on the cards that answer it. */
export function keepCardsFresh(): void {
  const refreshLatest = (): void => refresh(game.messages.contents.slice(-CARDS_KEPT_FRESH).map(idOf));
  Hooks.on("createChatMessage", (message) => void diceLanded(idOf(message)).then(() => refreshChain(message)));
  Hooks.on("updateChatMessage", refreshChain);
  Hooks.on("deleteChatMessage", (message) => {
    mounted.delete(idOf(message));
    refreshChain(message);
  });
  onTableChange(refreshLatest);
}
