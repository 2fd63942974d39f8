import type { Generation, Welcome } from "../../shared/protocol.ts";
import type { Config } from "../config.ts";
import type { Game, Ui } from "../game.ts";

export interface Session extends Welcome {
  language: string;
  theme: string;
  /** Faces that the next dice will show, set by tests. */
  dice: number[];
}

// Filled at start-up. The system sees them through `strict`; the host's modules share them here, free of import cycles.
export const session = {} as Session;
export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as Ui;

export function unsupported(what: string): never {
  throw new Error(`${what} is not available on the stand-in for Foundry v${session.generation}`);
}

/** Throws when a name of one generation is used on the other. */
export function onlyOn(generation: Generation, what: string): void {
  if (session.generation !== generation) unsupported(`${what} (v${generation} only)`);
}

const PROBED = ["then", "toJSON", "toHTML"];

/** Wraps a namespace so that reading a name it lacks throws. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(_target, key): unknown {
      if (typeof key === "string" && !(key in target) && !PROBED.includes(key)) unsupported(`${name}.${key}`);
      const value: unknown = Reflect.get(target, key);
      // Methods need the real object to reach its private members.
      return typeof value === "function" && !Object.hasOwn(target, key) ? value.bind(target) : value;
    },
  });
}

/** Reports what Foundry would swallow. */
export function report(error: unknown): void {
  console.error(error);
}

/** Runs the system's code where Foundry catches its errors. */
export function guarded<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    report(error);
    return undefined;
  }
}
