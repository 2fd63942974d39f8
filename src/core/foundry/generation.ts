/** Everything that differs between Foundry v13 and v14. Neither generation's names are read on the other. */
import type { MessageMode } from "../engine/forms/roll-options.ts";

const FROM_FOUNDRY: Readonly<Record<string, MessageMode>> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The mode picked under the chat log. One that a module added is treated as private. */
export function chosenMode(): MessageMode {
  const mode: unknown = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return FROM_FOUNDRY[String(mode)] ?? "gm";
}

/** The part of an Active Effect's data that adds `amount` to the value at `key`. */
export function additiveEffect(key: string, amount: number): object {
  const value = String(amount);
  return isV14()
    ? { system: { changes: [{ key, type: "add", value, phase: "initial" }] } }
    : { changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value }] };
}

/** An item's effects stay on the item and act from there. On v13 they may instead be copied to its owner. */
export function keepEffectsOnItems(): void {
  if (!isV14()) Object.assign(CONFIG.ActiveEffect, { legacyTransferral: false });
}

interface EffectRegistry {
  refresh(event: string, context: object): Promise<void>;
}

/** On v14, an effect may last until a turn or a round starts or ends. */
export async function expireEffects(event: string, context: object): Promise<void> {
  if (isV14()) await (ActiveEffect as unknown as { registry: EffectRegistry }).registry.refresh(event, context);
}
