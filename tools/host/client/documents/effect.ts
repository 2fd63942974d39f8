import { asData, type Data } from "../../shared/objects.ts";
import { CHANGE_TYPES } from "../../shared/protocol.ts";
import { CONFIG, game, onlyOn, session } from "../base/state.ts";
import { getProperty, setProperty } from "../base/utils.ts";
import { ArrayField, ObjectField, type Schema } from "../data/containers.ts";
import { DataModel } from "../data/model.ts";
import { HTMLField, StringField } from "../data/scalars.ts";
import { Document } from "./document.ts";
import { common, flag, nameField, number, optionalText, text, typed } from "./fields.ts";

export interface Change {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
  phase?: string;
  priority?: number | null;
}

export const changeType = (change: Change): string =>
  (session.generation >= 14 ? change.type : CHANGE_TYPES[change.mode ?? 2]) ?? "add";

export const changePriority = (change: Change): number =>
  change.priority ?? 10 * CHANGE_TYPES.indexOf(changeType(change).replace("subtract", "add"));

function combine(type: string, current: unknown, given: unknown): unknown {
  if (typeof current === "boolean") return type === "custom" ? current : String(given) === "true";
  if (typeof current === "string") return { add: current + String(given), override: given }[type] ?? current;
  const [a, b] = [Number(current ?? 0), Number(given) || 0];
  const results = { add: a + b, subtract: a - b, multiply: a * b, upgrade: Math.max(a, b), downgrade: Math.min(a, b) };
  return { ...results, override: b }[type] ?? current;
}

/** Applies one change to prepared data, through the field's cleaning when it has one. Returns the new value. */
export function applyChange(target: Document, change: Change): unknown {
  const { system } = target;
  const inSystem = system instanceof DataModel && change.key.startsWith("system.");
  const field = inSystem ? system.schema.getField(change.key.slice("system.".length)) : undefined;
  const combined = combine(changeType(change), getProperty(target, change.key), change.value);
  const value = field ? field.clean(combined) : combined;
  setProperty(target, change.key, value);
  return value;
}

class StatusesField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(value as string[]);
  }
}

const registry = { refresh: (_event: string, _context: Data): Promise<void> => Promise.resolve() };

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(session.generation === 13 ? { changes: new ArrayField(new ObjectField()) } : {}),
      name: nameField(),
      img: text("icons/svg/aura.svg"),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      duration: new ObjectField(),
      statuses: new StatusesField(new StringField({ required: true, blank: false })),
      sort: number(0),
    };
  }

  /** Durations are not counted here, so a refresh expires nothing. */
  static get registry(): typeof registry {
    onlyOn(14, "ActiveEffect.registry");
    return registry;
  }

  static fromStatusEffect(id: string): Promise<Document> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${id}"`));
    const data = { ...status, name: game.i18n.localize(status.name), statuses: [id] };
    return Promise.resolve(new this.implementation(data));
  }

  override _preCreate(data: Data, options: Data, user: typeof game.user): Promise<unknown> {
    if ("changes" in data) onlyOn(13, "An effect's top-level changes");
    if ("changes" in asData(data.system)) onlyOn(14, "An effect's system.changes");
    return super._preCreate(data, options, user);
  }

  override prepareBaseData(): void {
    if (session.generation >= 14) asData(this.system).changes ??= [];
  }

  get _changes(): Change[] {
    return (session.generation >= 14 ? (this.system as Data).changes : this.changes) as Change[];
  }
  get isSuppressed(): boolean {
    return false;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    return this.statuses.size > 0;
  }
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
}
