import { type Client, type Draft, draftOf, type Form, type RollOptions, showForm } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleTest, initialValues, type TestValues } from "../cards/assemble/test.ts";
import { defenceDefaults } from "../cards/fight/best-defence.ts";
import { DEFENCE } from "../cards/types.ts";
import { testInputs, testPreview, withRareCharacteristic } from "./test-form.ts";

/** `options.difficulty` is the total that stops the attack. */
export async function declareDefence(
  client: Client,
  actor: ChiaroscuroActor,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  // Which defence comes first would tell something of a secret total.
  const defaults = defenceDefaults(actor, options.hidden ? undefined : options.difficulty);
  const form: Form<TestValues> = {
    title: "TYPES.ChatMessage.chiaroscuroDefence",
    initial: initialValues(defaults, options),
    controls: (values) => withRareCharacteristic(testInputs(actor, defaults, values)),
    preview: (values) =>
      testPreview(actor, assembleTest(world, actor, defaults, values), options, "CHIAROSCURO.attack.toReach"),
  };
  const result = await showForm(client, form, options);
  return result && draftOf(DEFENCE, assembleTest(world, actor, defaults, result.values));
}
