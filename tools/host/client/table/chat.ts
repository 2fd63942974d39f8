import { ChatPopout } from "../applications/chat-popout.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { h, iconButton, select, valueOf } from "../base/dom.ts";
import { CONFIG, game, report } from "../base/state.ts";
import { Queue } from "../base/utils.ts";
import { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/message.ts";
import { currentMode, messageModes, modeSetting } from "../documents/modes.ts";
import { command } from "./command-words.ts";
import { type MenuEntry, openContextMenu } from "./context-menu.ts";
import { t } from "./strings.ts";

function menuOf(message: ChatMessage): MenuEntry[] {
  const isLimited = message.whisper.length > 0 || message.blind;
  const mayEdit = game.user.isGM || message.isAuthor;
  const mayReaddress = mayEdit && message.isContentVisible;
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return [
    {
      label: command("popOut"),
      isOffered: message.getFlag("core", "canPopout") === true,
      run: () => new ChatPopout({ message }).render({ force: true }),
    },
    {
      label: command("reveal"),
      isOffered: isLimited && mayReaddress,
      run: () => message.update({ whisper: [], blind: false }),
    },
    {
      label: command("conceal"),
      isOffered: !isLimited && mayReaddress,
      run: () => message.update({ whisper: gms, blind: false }),
    },
    { label: t("remove"), isOffered: mayEdit, run: () => message.delete() },
  ];
}

/** Foundry's default `CONFIG.ChatMessage.batchSize`. */
const BATCH_SIZE = 100;

/** `ui.chat`. It draws the latest messages, and earlier ones as the user scrolls up to them. */
export class ChatLog {
  readonly #queue = new Queue();
  readonly #log = h("ol", {
    class: "chat-log plain themed theme-light",
    onclick: (event: Event) => this.#onClick(event),
    oncontextmenu: (event: MouseEvent) => this.#onContextMenu(event),
  });
  readonly element = h("section", { id: "chat" });
  /** The ids of the messages that are too old to have been drawn yet. */
  #undrawn: string[] = [];

  async render(): Promise<void> {
    const modes = Object.entries(messageModes()).map(([id, { label }]): [string, string] => [
      id,
      game.i18n.localize(label),
    ]);
    const onchange = (event: Event): unknown => game.settings.set("core", modeSetting(), valueOf(event));
    const mode = select({ id: "message-mode", "aria-label": t("mode"), onchange }, modes, currentMode());
    const flush = game.user.isGM && iconButton("trash", t("flush"), { onclick: () => this.#flush() });
    const save =
      game.user.isGM && iconButton("floppy-disk", command("exportLog"), { onclick: () => game.messages.export() });
    const onkeydown = (event: KeyboardEvent): unknown => event.key === "Enter" && !event.shiftKey && this.#send(event);
    const box = h("textarea", {
      id: "chat-message",
      rows: 2,
      "aria-label": t("message"),
      placeholder: t("message"),
      onkeydown,
    });
    const scroll = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": t("chat") }, this.#log);
    this.element.replaceChildren(scroll, h("div", { class: "table-row" }, mode, save, flush), box);
    scroll.addEventListener("scroll", () => {
      const isAtTop = scroll.clientHeight - scroll.scrollTop >= scroll.scrollHeight - 1;
      if (isAtTop) void this.renderBatch(BATCH_SIZE);
    });
    this.#undrawn = game.messages.filter(({ visible }) => visible).map(({ id }) => id);
    await this.renderBatch(BATCH_SIZE);
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const elements: HTMLElement[] = [];
      for (const id of this.#undrawn.splice(-size)) {
        const element = this.#find(id) ? undefined : await game.messages.get(id)?.renderHTML().catch(report);
        if (element) elements.push(element);
      }
      this.#log.prepend(...elements);
    });
  }

  /** Rebuilds a message's element, or adds it in its place, or removes it if this user may not see it. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible || !game.messages.has(message.id)) return this.#find(message.id)?.remove();
      const element = await message.renderHTML();
      const prior = this.#find(message.id);
      prior?.replaceWith(element);
      if (prior) return;
      const ids = [...game.messages.keys()];
      const next = ids.slice(ids.indexOf(message.id) + 1).find((id) => this.#find(id));
      this.#log.insertBefore(element, next ? this.#find(next) : null);
      this.scrollBottom();
    });
  }
  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => this.#find(id)?.remove());
  }
  scrollBottom(): void {
    // The log is laid out in reverse, so that 0 is its end and it stays there as cards grow.
    if (this.#log.isConnected) this.#log.parentElement?.scrollTo({ top: 0 });
  }

  #find(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }
  #onClick({ target }: Event): void {
    const message = (target as Element).closest(".message-delete")?.closest<HTMLElement>("[data-message-id]");
    game.messages.get(message?.dataset.messageId)?.delete().catch(report);
  }
  #onContextMenu(event: MouseEvent): void {
    const element = (event.target as Element).closest<HTMLElement>(".message[data-message-id]");
    const message = game.messages.get(element?.dataset.messageId);
    if (message) openContextMenu(event, menuOf(message));
  }
  async #flush(): Promise<void> {
    const agreed = await DialogV2.confirm({ window: { title: t("flush") }, content: `<p>${t("confirmDelete")}</p>` });
    if (agreed) await game.messages.flush();
  }
  async #send(event: KeyboardEvent): Promise<void> {
    event.preventDefault();
    const box = event.target as HTMLTextAreaElement;
    const content = box.value.trim();
    const formula = /^\/r(?:oll)? (.+)/.exec(content)?.[1];
    box.value = "";
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker();
    const rollData = Message.getSpeakerActor(speaker)?.getRollData();
    if (formula && Roll.validate(formula)) await Roll.create(formula, rollData).toMessage({ speaker });
    else if (content) await Message.create({ content });
  }
}
