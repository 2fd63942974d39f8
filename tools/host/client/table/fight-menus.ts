/** Foundry's commands on tokens, combats and combatants: the token HUD and the tracker's menus. */
import { asData } from "../../shared/objects.ts";
import { ask } from "../applications/dialog.ts";
import { h, labelled } from "../base/dom.ts";
import { CONFIG, game, session } from "../base/state.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { TokenDocument } from "../documents/scene.ts";
import type { MenuEntry } from "./context-menu.ts";

/** English, then French. */
const WORDS = {
  bar: ["Edit Bar (5, +2, -2, =-2)", "Modifier la barre (5, +2, -2, =-2)"],
  link: ["Toggle Actor Link", "Lier ou délier l’acteur"],
  copy: ["Copy and Paste", "Copier et coller"],
  reset: ["Reset Initiative", "Réinitialiser l’initiative"],
  linkScene: ["Toggle Scene Link", "Lier ou délier la scène"],
  update: ["Update Combatant", "Modifier le combattant"],
  initiative: ["Initiative", "Initiative"],
  clear: ["Clear Initiative", "Effacer l’initiative"],
  reroll: ["Reroll Initiative", "Relancer l’initiative"],
  remove: ["Remove Combatant", "Retirer le combattant"],
} as const;

const word = (name: keyof typeof WORDS): string => WORDS[name][session.language === "fr" ? 1 : 0];

function gmEntry(name: keyof typeof WORDS, run: () => unknown): MenuEntry {
  return { label: word(name), isOffered: game.user.isGM, run };
}

async function editBar({ name, actor, bar1 }: TokenDocument): Promise<void> {
  const answer = await ask(name, labelled(word("bar"), h("input", { type: "text", name: "value" })));
  const typed = typeof answer?.value === "string" ? answer.value.trim() : "";
  if (!typed) return;
  const value = Number(typed.replace(/^=/, ""));
  await actor?.modifyTokenAttribute(String(asData(bar1).attribute), value, /^[+-]/.test(typed), true);
}

export function tokenMenu(token: TokenDocument): MenuEntry[] {
  const { actor, isOwner, parent: scene } = token;
  const statuses = [...CONFIG.statusEffects].map(({ id, name }) => ({
    label: `${actor?.statuses.has(id) ? "✓ " : ""}${game.i18n.localize(name)}`,
    isOffered: isOwner,
    run: () => actor?.toggleStatusEffect(id),
  }));
  return [
    { label: word("bar"), isOffered: isOwner, run: () => editBar(token) },
    gmEntry("link", () => token.update({ actorLink: !token.actorLink })),
    gmEntry("copy", () => scene?.createEmbeddedDocuments("Token", [token.toObject()])),
    ...statuses,
  ];
}

export function combatMenu(combat: Combat): MenuEntry[] {
  return [gmEntry("reset", () => combat.resetAll()), gmEntry("linkScene", () => combat.toggleSceneLink())];
}

/** As Foundry's form does, it sends every field, changed or not. */
async function updateCombatant(combatant: Combatant): Promise<void> {
  const input = h("input", { type: "number", step: "any", name: "initiative", value: combatant.initiative });
  const answer = await ask(combatant.name, labelled(word("initiative"), input));
  if (answer) await combatant.update({ hidden: combatant.hidden, initiative: answer.initiative ?? null });
}

export function combatantMenu(combatant: Combatant): MenuEntry[] {
  return [
    gmEntry("update", () => updateCombatant(combatant)),
    gmEntry("clear", () => combatant.update({ initiative: null })),
    gmEntry("reroll", () => combatant.combat?.rollInitiative([combatant.id])),
    gmEntry("remove", () => combatant.delete()),
  ];
}
