import { type Client, type Draft, draftOf, type Form, type RollOptions, showForm } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleDefence, defenceDefaults } from "../cards/assemble-combat.ts";
import { initialValues, type TestValues } from "../cards/assemble-test.ts";
import { DEFENCE } from "../cards/types.ts";
import { testInputs, testPreview } from "./test-form.ts";

/** `options.difficulty` is the total that stops the attack. */
export async function declareDefence(
  client: Client,
  actor: ChiaroscuroActor,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const defaults = defenceDefaults(actor);
  const form: Form<TestValues> = {
    title: "TYPES.ChatMessage.chiaroscuroDefence",
    initial: initialValues(defaults, options),
    controls: (values) => testInputs(actor, defaults, values),
    preview: (values) =>
      testPreview(actor, assembleDefence(world, actor, values), options, "CHIAROSCURO.attack.toReach"),
  };
  const result = await showForm(client, form, options);
  return result && draftOf(DEFENCE, assembleDefence(world, actor, result.values));
}
