import { deepClone } from "../../shared/objects.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { DataModel } from "../data/model.ts";
import { DataField } from "../data/field.ts";
import { Setting } from "../documents/simple.ts";
import { game, guarded, session, unsupported } from "./state.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  if (value === null || value === undefined) return value;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  if (typeof type === "function" && type.prototype instanceof DataModel) return new (type as typeof DataModel)(value);
  return value;
}

/** `game.settings`. Each user has their own client storage, as if on their own computer. */
export class Settings {
  readonly settings = new Map<string, SettingConfig & { namespace: string; key: string }>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: SettingConfig): void {
    if (config.scope === "user") unsupported('The "user" setting scope');
    const fallback = config.type instanceof DataField ? config.type.getInitialValue({}) : null;
    this.settings.set(`${namespace}.${key}`, { scope: "client", default: fallback, ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof (config.type.prototype as Partial<ApplicationV2>).render !== "function") {
      throw new Error("A settings menu's type must be an ApplicationV2 subclass");
    }
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const stored =
      config.scope === "world"
        ? (session.store.Setting?.findLast((setting) => setting.key === id)?.value as string | undefined)
        : localStorage.getItem(this.#storageKey(id));
    return cast(config.type, typeof stored === "string" ? JSON.parse(stored) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const value = config.type instanceof DataField ? config.type.clean(given) : given;
    const failure = config.type instanceof DataField ? config.type.validate(value) : undefined;
    if (failure) throw failure.asError();
    const json = JSON.stringify(value ?? config.default);
    if (config.scope !== "world") {
      localStorage.setItem(this.#storageKey(id), json);
      this.changed(id);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const stored = game.collections.get("Setting")?.find((setting) => setting.key === id);
      await (stored ? stored.update({ value: json }) : Setting.create({ key: id, value: json }));
    }
    return this.get(namespace, key);
  }

  changed(id: string): void {
    const config = this.settings.get(id);
    if (config) guarded(() => config.onChange?.(this.get(config.namespace, config.key)));
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #storageKey(id: string): string {
    return `${session.worldId}.${session.userId}.${id}`;
  }
}
