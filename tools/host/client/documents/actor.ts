import { asData, type Data } from "../../shared/objects.ts";
import { Hooks } from "../base/hooks.ts";
import { CONFIG, game, onlyOn, report, session, ui } from "../base/state.ts";
import { getProperty, setProperty } from "../base/utils.ts";
import { ObjectField, SchemaField, type Schema } from "../data/containers.ts";
import { StringField } from "../data/scalars.ts";
import { getDocumentClass, type DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { ActiveEffect, applyChange, changePriority } from "./effect.ts";
import { common, EmbeddedField, filed, typed } from "./fields.ts";
import { tokenLook, type Token, type TokenDocument } from "./scene.ts";
import type { User } from "./simple.ts";

function artwork(documentName: string): StringField {
  const initial = (data: Data): string => (getDocumentClass(documentName) as typeof Item).getDefaultArtwork(data).img;
  const validate = (path: string): boolean =>
    /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$|^data:image/i.test(path);
  return new StringField({ required: true, nullable: true, blank: false, initial, validate });
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare img: string;
  declare sort: number;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...filed(),
      ...typed("Item"),
      img: artwork("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }
  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }
  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): unknown {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...filed(),
      ...typed("Actor"),
      img: artwork("Actor"),
      prototypeToken: new SchemaField({ ...tokenLook(), flags: new ObjectField() }),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }
  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get inCombat(): boolean {
    return game.combat?.combatants.some((combatant) => combatant.actor === this) ?? false;
  }
  getRollData(): unknown {
    return this.system;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (session.generation >= 14) this.applyActiveEffects("final");
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(session.generation >= 14 ? "initial" : undefined);
  }
  applyActiveEffects(phase?: string): void {
    onlyOn(phase ? 14 : 13, `applyActiveEffects(${phase ?? ""})`);
    // On v14, a change's value may name roll data.
    if (phase) this.getRollData();
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changes).sort((a, b) => changePriority(a) - changePriority(b));
    for (const change of changes) {
      if (!change.key || (phase && (change.phase ?? "initial") !== phase)) continue;
      setProperty(this.overrides, change.key, applyChange(this, change));
    }
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const effect = await ActiveEffect.fromStatusEffect(id);
    const present = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id)).map((e) => e.id);
    if (present.length && active) return true;
    if (present.length) return this.deleteEmbeddedDocuments("ActiveEffect", present).then(() => false);
    return active === false ? undefined : ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const found = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(found).value : found);
    const wanted = isDelta ? current + value : value;
    const bounded = Math.min(Math.max(wanted, 0), Number(asData(found).max));
    const updates = isBar ? { [`system.${attribute}.value`]: bounded } : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const tokens = this.getDependentTokens().filter((token) => !linked || token.actorLink);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }
  getTokenDocument(data: Data = {}, context: Data = {}): Promise<Document> {
    return Promise.resolve(
      new CONFIG.Token.documentClass({ ...this.prototypeToken, actorId: this.id, ...data }, context),
    );
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!this.prototypeToken.name) this.updateSource({ prototypeToken: { name: this.name } });
    if (!asData(this.prototypeToken.texture).src) this.updateSource({ prototypeToken: { texture: { src: this.img } } });
    return super._preCreate(data, options, user);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._refreshDependents();
  }
  protected override _descendantsChanged(options: Data): void {
    super._descendantsChanged(options);
    this._refreshDependents();
  }
  private _refreshDependents(): void {
    const tokens = this.getDependentTokens();
    if (!this.isToken) for (const token of tokens) if (!token.actorLink) token.actor?.render();
    if (tokens.some((token) => token.inCombat)) ui.combat.render().catch(report);
  }
}
