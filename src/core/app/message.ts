import { storedCard } from "../data/card-model.ts";
import { cardAsRead } from "../engine/cards/as-read.ts";
import { REVEAL } from "../engine/cards/built-in-moves.ts";
import { cardAt, chainOf, linkCards } from "../engine/cards/chain.ts";
import { type CardDisplay, displayCard } from "../engine/cards/display.ts";
import { exchangeOpener } from "../engine/cards/exchange.ts";
import { transcriptOf } from "../engine/cards/transcript.ts";
import { takeOffer } from "../engine/play/take.ts";
import { t } from "../engine/text.ts";
import { listenFirst } from "../foundry/hooks.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { vouchForCards } from "../sync/leftovers.ts";
import { mountCard } from "../ui/chat/mount.ts";
import { client } from "../ui/client.ts";

/** One for each render under way: the log, a popout and a notification may draw a message at the same time. */
const cardsToPlace = new WeakMap<object, HTMLElement[]>();

async function liftVeil(cardId: string): Promise<void> {
  const card = cardAt(client.world, cardId);
  if (card?.veil && !card.cancelled && (await isLeadingTab())) await takeOffer(client, cardId, REVEAL.name);
}

function restOfExchange(cardId: string): ChatMessage[] {
  const cards = linkCards(chainOf(client.world, cardId));
  const opener = exchangeOpener(cards.get(cardId));
  const others = [...cards.values()].filter((card) => opener && card.id !== cardId && exchangeOpener(card) === opener);
  return others.flatMap(({ id }) => game.messages.get(id) ?? []);
}

/** An exchange reads as one block, so a command on one card goes to each other on which this user could give it. */
async function readdressExchange(cardId: string, whisper: ChatMessage["whisper"]): Promise<void> {
  const isPublic = whisper.length === 0;
  const updates: object[] = restOfExchange(cardId)
    .filter((other) => (game.user.isGM || other.isAuthor) && other.isContentVisible)
    .filter((other) => (other.whisper.length === 0) !== isPublic)
    .map(({ id }) => ({ _id: id, whisper, blind: false }));
  if (updates.length > 0) await ChatMessage.updateDocuments(updates);
}

function exportedDisplay(cardId: string): CardDisplay {
  try {
    const card = cardAsRead(client.world, cardId);
    if (card) return displayCard(client.world, card, client.viewer);
  } catch (error) {
    // One card that cannot be read must not stop the export of the others.
    console.warn(error);
  }
  return { title: t("QUATUOR.card.unreadable") };
}

function plainLines(html: string): string[] {
  const broken = html.replace(/<br\s*\/?>|<\/(?:p|div|li|tr|h\d)>/gi, "$&\n").replace(/<\/t[dh]>/gi, "$& ");
  const text = new DOMParser().parseFromString(broken, "text/html").body.textContent;
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

export class QuatuorMessage extends ChatMessage {
  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof ChatMessage)["_preDeleteOperation"]>
  ): Promise<false | undefined> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    await vouchForCards(args[0]);
    return undefined;
  }

  /** Foundry shows everyone a placeholder for a whispered roll. An unseen card leaves none. */
  override get visible(): boolean {
    const isUnseen = storedCard(this)?.unseen === true && this.whisper.length > 0;
    return isUnseen ? this.whisper.includes(idOf(game.user)) : super.visible;
  }

  /** Foundry's Reveal To Everyone and Make Private only change the list of readers. A GM's reveal lifts the veil too. */
  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, , userId] = args;
    if (!("whisper" in changes) || userId !== game.user.id || !storedCard(this)) return;
    void attempt(async () => {
      // A move that changes the readers has already settled those of the other cards.
      if (!("system" in changes)) await readdressExchange(idOf(this), this.whisper);
      if (this.whisper.length === 0 && game.user.isGM) await liftVeil(idOf(this));
    });
  }

  /** Foundry offers Pop Out on messages with this flag. It is derived, so that cards already stored have it too. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (storedCard(this)) foundry.utils.setProperty(this.flags, "core.canPopout", true);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (!storedCard(this)) return super.renderHTML(options);
    // Foundry does not say where a message is drawn. Outside the log, it asks for a close button or for no bin.
    const card = await mountCard(this, options?.canClose === true || options?.canDelete === false);
    cardsToPlace.set(this, [...(cardsToPlace.get(this) ?? []), card]);
    return super.renderHTML(options);
  }

  /** Foundry's own export gives the raw dice of every message, whoever may read it. */
  override export(): string {
    if (!storedCard(this)) return super.export();
    const display = exportedDisplay(idOf(this));
    const time = new Date(this.timestamp).toLocaleString(game.i18n.lang);
    const sender = this.isContentVisible ? this.alias : (this.author?.name ?? "");
    return [`[${time}] ${sender}`, ...transcriptOf(display), ...plainLines(display.html ?? "")].join("\n");
  }
}

/** Foundry calls modules' hooks from inside `renderHTML`. They must find the card there, and keep what they add. */
export function placeCardsBeforeModules(): void {
  listenFirst("renderChatMessageHTML", (message, element) => {
    const card = cardsToPlace.get(message)?.shift();
    if (card) element.querySelector(".message-content")?.replaceChildren(card);
  });
}
