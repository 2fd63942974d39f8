import type { JsonObject } from "../rules/json.ts";

declare module "fvtt-types/configuration" {
  /** Everything but registration runs after `ready`. */
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "core.messageMode": string;
    "quatuor.game": string;
    "quatuor.showNpcScores": boolean;
    "quatuor.autoNpcs": boolean;
    "quatuor.format": number;
    "quatuor.defaults": number;
    "quatuor.absent": string[];
    "quatuor.skillLists": Record<string, string[]>;
    "quatuor.skillDetails": Record<string, JsonObject[]>;
    [key: `quatuor.${string}Rules`]: JsonObject;
  }

  namespace Hooks {
    interface HookConfig {
      /** v14 only. */
      openDetachedWindow: (id: string, detached: Window) => void;
      "quatuor.preRoll": (actor: Actor | undefined, declaration: { type: string; data: object }) => boolean | undefined;
      "quatuor.roll": (actor: Actor | undefined, message: ChatMessage) => void;
    }
  }
}
