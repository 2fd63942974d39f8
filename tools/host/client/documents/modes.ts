import type { Data } from "../../shared/objects.ts";
import { game, session } from "../base/state.ts";

const MODES = [
  { v13: "publicroll", v14: "public", label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  { v13: "gmroll", v14: "gm", label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  { v13: "blindroll", v14: "blind", label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  { v13: "selfroll", v14: "self", label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
  { v13: undefined, v14: "ic", label: "CHAT.InCharacter", icon: "fa-solid fa-comment" },
];

const nameOf = (mode: (typeof MODES)[number]): string | undefined => (session.generation >= 14 ? mode.v14 : mode.v13);

export const modeSetting = (): string => (session.generation >= 14 ? "messageMode" : "rollMode");
export const currentMode = (): string => game.settings.get("core", modeSetting()) as string;

export function messageModes(): Record<string, { label: string; icon: string }> {
  const named = MODES.filter(nameOf).map((mode) => [nameOf(mode), { label: mode.label, icon: mode.icon }]);
  return Object.fromEntries(named) as Record<string, { label: string; icon: string }>;
}

/** Sets `whisper` and `blind`. Foundry would fall back silently on an unknown mode, and might publish a secret. */
export function applyMode(data: Data, name: string = currentMode()): Data {
  const mode = MODES.find((entry) => nameOf(entry) === (name === "roll" ? currentMode() : name))?.v14;
  if (!mode) throw new Error(`"${name}" is not a message mode of Foundry v${session.generation}`);
  const given = (data.whisper as unknown[] | undefined) ?? [];
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode === "gm" || mode === "blind") data.whisper = given.length ? given : gms;
  else data.whisper = mode === "self" ? [game.userId] : [];
  data.blind = mode === "blind";
  return data;
}
