import type { Data } from "../../shared/objects.ts";
import type { ChatMessage } from "../documents/message.ts";
import { ApplicationV2 } from "./application.ts";

/** One message in a window of its own, drawn again when it changes. */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };
  readonly message: ChatMessage;

  constructor({ message }: { message: ChatMessage }) {
    super({ id: `chat-popout-${message.id}`, window: { title: message.alias } });
    this.message = message;
    message.apps[this.id] = this;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const list = document.createElement("ol");
    list.className = "plain";
    list.append(await this.message.renderHTML({ canDelete: false }));
    return list;
  }
}
