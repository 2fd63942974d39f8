import { actorModelOf } from "../data/actor-model.ts";
import { inOwnLanguage } from "../data/compendia.ts";
import { dropCopiedLog, withoutLog } from "../data/copies.ts";
import { PARTY, partyDocument } from "../data/party-model.ts";
import { gameOf } from "../data/registry.ts";
import { rollDataOf } from "../data/roll-data.ts";
import { starterItems } from "../data/starters.ts";
import { entryText } from "../engine/pack-texts.ts";
import { isParty } from "../engine/party/party.ts";
import { iconPath, SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { attempt, notify } from "../foundry/notifications.ts";
import { isSameJson } from "../rules/json.ts";
import { loadImportData } from "../ui/import/on-demand.ts";
import { adjustFromBar, isLoggedBar } from "../ui/token-bar.ts";
import { isNameAccepted, onlyPlayedTypes } from "./creation.ts";

/** Foundry's default token is hostile, and leaves its player in the dark on a scene with token vision. */
const CHARACTER_TOKEN = { "prototypeToken.disposition": 1, "prototypeToken.sight.enabled": true };

/** Every player owns the party, and its token stands for it on a travel map. */
const PARTY_SETUP = { "ownership.default": 3, "prototypeToken.actorLink": true, "prototypeToken.disposition": 1 };

/** Foundry v14 asks for roll data to apply Active Effects, before the scores that follow from them are worked out. */
const beingPrepared = new WeakSet<object>();

function blankOf(model: object): object {
  return new (model.constructor as new () => { toObject(): object })().toObject();
}

/** Tells the user when it is. A compendium may keep copies. */
function isSecondParty(actor: Actor): boolean {
  const first = isParty(actor) && !actor.pack ? partyDocument() : undefined;
  if (first) notify("warn", t("QUATUOR.party.onlyOne", { name: first.name }));
  return first !== undefined;
}

export class QuatuorActor extends Actor {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, onlyPlayedTypes(options, "actors"));
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = String(data?.type);
    const icon = isParty({ type }) ? PARTY.icon : gameOf(type)?.actors[type]?.icon;
    return icon ? { img: iconPath(icon), texture: { src: iconPath(icon) } } : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    beingPrepared.add(this);
    try {
      super.prepareData();
    } finally {
      beingPrepared.delete(this);
    }
  }

  /** Once imported, an actor has one name for the whole table, as its tokens do. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.pack?.startsWith(`${SYSTEM}.`)) this.name = entryText(this.type, this.name);
  }

  override prepareEmbeddedDocuments(): void {
    actorModelOf(this)?.applyEffects();
    super.prepareEmbeddedDocuments();
  }

  override getRollData(): Record<string, unknown> {
    const model = actorModelOf(this);
    return model && !beingPrepared.has(this) ? rollDataOf(model) : super.getRollData();
  }

  /** An export goes through here too. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    return withoutLog(this, super.toCompendium(pack, options));
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const model = actorModelOf(this);
    const path = isBar ? `${attribute}.value` : attribute;
    if (!model || !isLoggedBar(model, path)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await attempt(() => adjustFromBar(model, path, value, isDelta));
    return this;
  }

  override async importFromJSON(json: string): Promise<this> {
    await attempt(async () => (await loadImportData()).importData(this, json, (read) => super.importFromJSON(read)));
    return this;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    // A duplicate or an import comes with its own data; only a blank character is set up.
    // This is read first, since the data model may fill in its pools.
    const stored = this.toObject();
    const isBlank = stored.items.length === 0 && isSameJson(stored.system, blankOf(this.system));
    if ((await super._preCreate(...args)) === false || !(await isNameAccepted(this.name))) return false;
    if (isSecondParty(this)) return false;
    dropCopiedLog(this);
    const [given] = args;
    const source = this.toObject();
    const { name, system, flags } = inOwnLanguage(source, "notes");
    const changes: Record<string, unknown> = { name, system, flags };
    if (flags !== source.flags) {
      changes["prototypeToken.name"] = name;
      changes.items = source.items.map((item) => inOwnLanguage(item, "description"));
    }
    if (actorModelOf(this)?.isCharacter) {
      if (isBlank || given.prototypeToken?.actorLink === undefined) changes["prototypeToken.actorLink"] = true;
      if (isBlank) {
        Object.assign(changes, CHARACTER_TOKEN, { items: await starterItems(this.type), system: { creating: true } });
      }
    }
    if (isParty(this)) Object.assign(changes, PARTY_SETUP);
    this.updateSource(changes);
    return undefined;
  }
}
