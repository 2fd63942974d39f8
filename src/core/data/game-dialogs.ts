import type { ActorState } from "../engine/actors/actor.ts";
import type { AnswerDialog, RollDialogs } from "../engine/play/client.ts";
import { Refusal } from "../rules/refusal.ts";
import { commonDialogNamed, gameOf } from "./registry.ts";

/** The dialogs of an actor's game. Each waits for that game's `ui/` to be fetched. */
export function dialogsOf({ type }: ActorState): RollDialogs | undefined {
  const owner = gameOf(type);
  if (!owner) return undefined;
  return {
    declareRoll: async (...args) => (await owner.loadUi()).declareRoll(...args),
    declareInitiative: async (...args) => (await owner.loadUi()).declareInitiative(...args),
    async declareUntrained(client, actor, skill, options) {
      const dialogs = await owner.loadUi();
      if (dialogs.declareUntrained) return dialogs.declareUntrained(client, actor, skill, options);
      throw new Refusal("QUATUOR.refuse.nothingToRoll", { name: actor.name, ref: skill.name });
    },
  };
}

/** The dialog that an offer names: one of the game of its card or of its actor, or else one that all games share. */
export function answerDialogNamed(name: string): AnswerDialog {
  return {
    name,
    async declare(context, args) {
      const dialogs = await (gameOf(context.card.type) ?? gameOf(context.actor.type))?.loadUi();
      const dialog = dialogs?.answerDialogs.find((each) => each.name === name) ?? commonDialogNamed(name);
      if (!dialog) throw new Error(`No dialog is named ${name}`);
      return dialog.declare(context, args);
    },
  };
}
