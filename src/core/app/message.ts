import { storedCard } from "../data/card-model.ts";
import { idOf } from "../foundry/lookups.ts";
import { mountCard } from "../ui/chat/mount.ts";

export class QuatuorMessage extends ChatMessage {
  /** Foundry shows everyone a placeholder for a whispered roll. An unseen card leaves none. */
  override get visible(): boolean {
    return storedCard(this)?.unseen ? this.whisper.includes(idOf(game.user)) : super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (storedCard(this)) element.querySelector(".message-content")?.replaceChildren(await mountCard(this));
    return element;
  }
}
