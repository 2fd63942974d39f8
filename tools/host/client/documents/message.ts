import { asData, type Data } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { h, iconButton, withHTML } from "../base/dom.ts";
import { Hooks } from "../base/hooks.ts";
import { game, guarded, onlyOn, report, ui } from "../base/state.ts";
import { ArrayField, SchemaField, type Schema } from "../data/containers.ts";
import { HTMLField, NumberField, StringField } from "../data/scalars.ts";
import { Roll } from "../dice/roll.ts";
import { t } from "../table/strings.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, flag, ForeignField, IdField, number, text, typed } from "./fields.ts";
import { applyMode } from "./modes.ts";
import { canvas, Token, type TokenDocument } from "./scene.ts";
import type { User } from "./simple.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

class RollField extends StringField {
  protected override _clean(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _problem(value: unknown): string | undefined {
    return asData(JSON.parse(value as string)).evaluated ? undefined : "a message's rolls must be evaluated";
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      author: new ForeignField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      style: number(0),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({ scene: new IdField(), token: new IdField(), actor: new IdField(), alias: text() }),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true }),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    onlyOn(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode);
  }
  static applyMode(data: Data, mode?: string): Data {
    onlyOn(14, "ChatMessage.applyMode");
    return applyMode(data, mode);
  }
  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }
  static getSpeaker(
    given: { actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const fallback = given.actor ? given.actor.getActiveTokens()[0] : canvas.tokens.controlled[0];
    const found = given.token ?? given.actor?.token ?? fallback;
    const token = found instanceof Token ? found.document : found;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: canvas.scene?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }
  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** A whispered roll still shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }
  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => guarded(() => Roll.fromJSON(json)) ?? []);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ("user" in data) throw new Error('A message has an "author", not a "user"');
    if (options.rollMode) onlyOn(13, "The rollMode option");
    if (options.messageMode) onlyOn(14, "The messageMode option");
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options.messageMode ?? (this.isRoll ? options.rollMode : undefined);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode as string));
    return undefined;
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    ui.chat.updateMessage(this).catch(report);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    ui.chat.updateMessage(this).catch(report);
    super._onUpdate(changes, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    ui.chat.deleteMessage(this.id).catch(report);
    super._onDelete(options, userId);
  }

  /** The stored content and the raw dice, as text, whoever may read them. */
  export(): string {
    const rolls = this.rolls.map((roll) => `${roll.formula} = ${String(roll.total)}`);
    const lines = [withHTML(h("div"), this.content).textContent, ...rolls];
    return [`[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`, ...lines].join("\n");
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    const html = await (model.renderHTML ? model.renderHTML(options) : this._renderDefault(options));
    Hooks.callAll("renderChatMessageHTML", this, html, model.renderHTML ? undefined : { message: this.toObject() });
    return html;
  }

  private async _renderDefault({ canDelete = game.user.isGM }: Data): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    let content = await TextEditor.enrichHTML(this.content, { secrets: game.user.isGM });
    if (this.isRoll && (isPrivate || !withHTML(h("div"), content).childElementCount)) {
      content = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
    }
    const classes = ["chat-message message flexcol", this.whisper.length ? "whisper" : "", this.blind ? "blind" : ""];
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const flavor = isPrivate ? t("rolledPrivately") : this.flavor;
    const time = new Date(this.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
    const remove = iconButton("trash", t("deleteMessage"), {
      class: "table-icon message-delete",
      "data-action": "deleteMessage",
    });
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, isPrivate ? this.author?.name : this.alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, time),
        canDelete === true && remove,
      ),
      !!recipients && !isPrivate && h("span", { class: "whisper-to" }, `${t("whisperTo")} ${recipients}`),
      !!flavor && withHTML(h("span", { class: "flavor-text" }), flavor),
    );
    const body = withHTML(h("div", { class: "message-content" }), content);
    return h("li", { class: classes.join(" ").trim(), "data-message-id": this.id }, header, body);
  }
}
