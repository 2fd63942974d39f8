import { storedCard } from "../data/card-model.ts";
import { REVEAL } from "../engine/cards/built-in-moves.ts";
import { cardAt } from "../engine/cards/chain.ts";
import { takeOffer } from "../engine/play/take.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { mountCard } from "../ui/chat/mount.ts";
import { client } from "../ui/client.ts";

async function liftVeil(cardId: string): Promise<void> {
  const card = cardAt(client.world, cardId);
  if (card?.veil && !card.cancelled && (await isLeadingTab())) await takeOffer(client, cardId, REVEAL.name);
}

export class QuatuorMessage extends ChatMessage {
  /** Foundry shows everyone a placeholder for a whispered roll. An unseen card leaves none. */
  override get visible(): boolean {
    const isUnseen = storedCard(this)?.unseen === true && this.whisper.length > 0;
    return isUnseen ? this.whisper.includes(idOf(game.user)) : super.visible;
  }

  /** Foundry's Reveal To Everyone only empties the list of readers. From a GM, it lifts the card's veil too. */
  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, , userId] = args;
    const isMadePublic = "whisper" in changes && this.whisper.length === 0;
    if (isMadePublic && userId === game.user.id && game.user.isGM) void attempt(() => liftVeil(idOf(this)));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (storedCard(this)) element.querySelector(".message-content")?.replaceChildren(await mountCard(this));
    return element;
  }
}
