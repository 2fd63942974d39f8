import {
  type ActorState,
  bonusesFor,
  type Client,
  type Draft,
  draftOf,
  type Form,
  showForm,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { modifierInput } from "../cards/inputs.ts";
import { RENOWN_LABEL, renownTarget } from "../cards/renown.ts";
import { RENOWN, type RenownData } from "../cards/types.ts";
import { oddsOfRecognition } from "../rules/standing.ts";
import { dialogTitle } from "./test-form.ts";

export async function declareRenown(client: Client, { uuid }: ActorState, skipDialog = false): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  const bonuses = bonusesFor(actor, { kind: "test", scores: ["renown"], isApart: true });
  const dataOf = (modifier: number): RenownData => ({
    renown: actor.partsOf("renown", RENOWN_LABEL),
    bonuses,
    modifier,
  });
  const form: Form<{ modifier: number }> = {
    title: dialogTitle(actor, RENOWN_LABEL),
    text: "PROPHECY.renown.text",
    initial: { modifier: 0 },
    asksMode: true,
    controls: () => [modifierInput("PROPHECY.renown.modifier")],
    preview({ modifier }) {
      const target = renownTarget(dataOf(modifier));
      return { dice: "1d10", target, odds: oddsOfRecognition(target.value) };
    },
  };
  const result = await showForm(client, form, { skipDialog });
  return result && draftOf(RENOWN, dataOf(result.values.modifier), { mode: result.mode });
}
