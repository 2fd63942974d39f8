import {
  type ActorState,
  type Client,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import {
  assembleInitiative,
  initiativeSubject,
  type InitiativeValues,
  weaponInHand,
} from "../cards/assemble/combat.ts";
import { initiativeParts } from "../cards/fight/initiative.ts";
import { modifierInput } from "../cards/inputs.ts";
import { INITIATIVE } from "../cards/types.ts";
import { dialogTitle, weaponInput } from "./test-form.ts";

export async function declareInitiative(
  client: Client,
  fighter: ActorState,
  skipDialog: boolean,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, fighter.uuid);
  const form: Form<InitiativeValues> = {
    title: dialogTitle(actor, "PROPHECY.initiative.title"),
    initial: { weapon: weaponInHand(actor), modifier: 0, effects: [] },
    controls: ({ weapon }) => [weaponInput(actor), modifierInput(), effectTicks(actor, initiativeSubject(weapon))],
    preview(values) {
      const data = assembleInitiative(client.world, actor, values);
      return { dice: `${data.actions} × 1d10`, parts: initiativeParts(data) };
    },
  };
  const result = await showForm(client, form, { skipDialog });
  return result && draftOf(INITIATIVE, assembleInitiative(client.world, actor, result.values));
}
