import { asData, type Data, type Source } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { applyDelta } from "../../shared/store.ts";
import { Hooks } from "../base/hooks.ts";
import { CONFIG, game, report, session, strict } from "../base/state.ts";
import { ObjectField, SchemaField, type Schema } from "../data/containers.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Combatant } from "./combatant.ts";
import { DeltaField } from "./delta.ts";
import { Document } from "./document.ts";
import { common, EmbeddedField, filed, flag, IdField, number, text } from "./fields.ts";
import type { User } from "./simple.ts";

interface Region {
  _triggerEvent(name: string, data: Data): Promise<void>;
}

export const targets = new Set<Token>();
const controlled = new Set<Token>();
const objects = new WeakMap<TokenDocument, Token>();
const regions = new WeakMap<TokenDocument, Set<Region>>();
const synthetic = new WeakMap<TokenDocument, { actor: Actor; base: Data; delta: string }>();

/** The fields that a token takes from its actor's prototype. */
export const tokenLook = (): Schema => ({
  name: text(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  disposition: number(-1),
  displayName: number(0),
  displayBars: number(0),
  texture: new ObjectField(),
  sight: new ObjectField(),
  bar1: new ObjectField({ initial: () => ({ attribute: session.manifest.primaryTokenAttribute ?? null }) }),
});

/** A token as the canvas holds it, without any drawing. */
export class Token {
  readonly nameplate = { text: "" };
  /** With no map, only the nameplate's text is drawn again. */
  readonly renderFlags = {
    set: (flags: Data): void => {
      if (flags.refreshNameplate) this.nameplate.text = this.name;
      Hooks.callAll("refreshToken", this, flags);
    },
  };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return targets.has(this);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) other.release();
    if (!this.document.isOwner) return false;
    controlled.add(this);
    return Hooks.callAll("controlToken", this, true);
  }
  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  static override defineSchema(): Schema {
    const place = { x: number(0), y: number(0), elevation: number(0), hidden: flag() };
    return { ...common(), ...tokenLook(), ...place, actorId: new IdField(), delta: new DeltaField() };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    return synthetic.get(this)?.actor ?? this._buildActor(base);
  }
  get object(): Token {
    const token = objects.get(this) ?? new Token(this);
    objects.set(this, token);
    return token;
  }
  /** The regions that it stands in. With no map, only a test puts one there. */
  get regions(): Set<Region> {
    const found = regions.get(this) ?? new Set();
    regions.set(this, found);
    return found;
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  getCenterPoint(): Point {
    return { x: this.x + (this.width * GRID_SIZE) / 2, y: this.y + (this.height * GRID_SIZE) / 2 };
  }
  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  _refreshActor(): void {
    const [built, base] = [synthetic.get(this), this.baseActor];
    if (!built || !base) return;
    if (built.base !== base._source || built.delta !== JSON.stringify(this._source.delta))
      this._buildActor(base, built.actor);
  }

  private _buildActor(base: Actor, existing?: Actor): Actor {
    const Class = CONFIG.Actor.documentClass;
    const source = Class.cleanData(
      Class.migrateDataSafe(applyDelta(base._source as Source, asData(this._source.delta))),
    );
    existing?._adopt(source);
    const actor = existing ?? new Class(source, { parent: this, shared: true });
    synthetic.set(this, { actor, base: base._source, delta: JSON.stringify(this._source.delta) });
    return actor;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const set of [targets, controlled]) set.delete(this.object);
    for (const app of Object.values(synthetic.get(this)?.actor.apps ?? {})) app.close().catch(report);
    if (userId === game.userId) this.combatant?.delete().catch(report);
  }
}

export const GRID_SIZE = 100;

interface Point {
  x: number;
  y: number;
}

const grid = {
  size: GRID_SIZE,
  get distance(): number {
    return session.manifest.grid?.distance ?? 1;
  },
  get units(): string {
    return session.manifest.grid?.units ?? "";
  },
  /** Measures as a gridless scene does. */
  measurePath(points: Point[]): { distance: number } {
    const steps = points.map((to, i) => Math.hypot(to.x - (points[i - 1] ?? to).x, to.y - (points[i - 1] ?? to).y));
    return { distance: (steps.reduce((sum, step) => sum + step, 0) / GRID_SIZE) * grid.distance };
  },
};

export class Scene extends Document {
  static override documentName = "Scene";
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...common(), ...filed(), active: flag(), grid: new SchemaField({}), tokens: new EmbeddedField("Token") };
  }
  override prepareBaseData(): void {
    this.grid = grid;
  }
}

/** Where this user has pinged, for browser tests. */
export const pings: Point[] = [];

export const canvas = {
  ready: true,
  grid: strict("canvas.grid", grid),
  get scene(): Scene | null {
    return game.scenes.find((scene) => scene.active) ?? null;
  },
  /** With no map to move, only the hook tells of it. */
  animatePan({ x, y }: Point): Promise<boolean> {
    return Promise.resolve(Hooks.callAll("canvasPan", canvas, { x, y, scale: 1 }));
  },
  ping({ x, y }: Point): Promise<boolean> {
    pings.push({ x, y });
    return Promise.resolve(true);
  },
  tokens: strict("canvas.tokens", {
    get controlled(): Token[] {
      return [...controlled];
    },
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object,
  }),
};
