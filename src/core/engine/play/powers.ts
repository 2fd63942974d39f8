import { Refusal, refuseIf } from "../../rules/refusal.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { whyCannotAct } from "../actors/incapacity.ts";
import { type Draft, draftOf } from "../cards/draft.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import { powerFacts, turnFacts } from "../powers/describe.ts";
import { RESIST_DIALOG, type ResistArgs } from "../powers/offers.ts";
import { USE } from "../powers/use.ts";
import { checkPower } from "../powers/with-power.ts";
import { aimOf, castPower } from "../powers/working.ts";
import type { AnswerDialog, Client } from "./client.ts";
import { showForm } from "./prompts.ts";
import { declareRoll } from "./roll.ts";

/** A resistance is the game's usual test, against a difficulty that its roller cannot change. */
export const resistDialog: AnswerDialog = {
  name: RESIST_DIALOG,
  async declare({ client, actor, skipDialog }, { ref, difficulty }: ResistArgs) {
    const draft = await declareRoll(client, actor, ref, {
      difficulty,
      fixesDifficulty: true,
      skipDialog,
      mode: "public",
    });
    // It goes to those who can read the power's card, as any answer does.
    return draft && { ...draft, mode: undefined, targets: [] };
  },
};

/** Declares the use of an item that needs no roll. One that comes in numbers is used up. */
export async function declareUse(
  client: Client,
  actor: ActorState,
  item: ItemState,
  options: RollOptions = {},
): Promise<Draft | null> {
  refuseIf(whyCannotAct(actor));
  const game = client.world.gameOf(actor.type);
  const rules = game?.powers;
  if (!rules) throw new Refusal("QUATUOR.refuse.notOffered");
  if (!item.isAvailable) throw new Refusal("QUATUOR.power.noneLeft", { name: item.name });
  const power = castPower(item, 0);
  const turn = rules.turnCost?.(client.world, actor, item) ?? { actions: 0, changes: [] };
  const form = {
    title: item.name,
    submit: "QUATUOR.power.use",
    initial: {},
    aimedBy: aimOf(item),
    asksMode: true,
    controls: () => [],
    preview(_values: object, targets: Parameters<typeof checkPower>[2]) {
      for (const each of power) checkPower(actor, each, targets);
      return { notes: [...turnFacts(rules, turn), ...power.flatMap((each) => powerFacts(rules, each))] };
    },
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const data = { game: game.id, item: item.id, consumes: item.isConsumable, turn, power };
  return draftOf(USE, data, { targets: result.targets, mode: result.mode });
}
