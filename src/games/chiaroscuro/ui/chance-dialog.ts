import {
  actorOptions,
  actorRef,
  type ActorState,
  type Client,
  type Control,
  type Draft,
  draftOf,
  effectTicks,
  type Form,
  numberInput,
  type RollOptions,
  showForm,
  textInput,
  ticksInput,
} from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { declaredParts } from "../cards/aspect.ts";
import { assembleChance, type ChanceValues } from "../cards/assemble/stars.ts";
import { requireSomeone } from "../cards/chance.ts";
import { modifierInput } from "../cards/inputs.ts";
import { CHANCE_SUBJECT } from "../cards/subjects.ts";
import { testOf } from "../cards/test.ts";
import { CHANCE_CALL, type ChanceCallData, TEST } from "../cards/types.ts";
import { HOUSE, type House } from "../rules/house.ts";
import { LIKELIHOODS } from "../rules/likelihoods.ts";
import { chanceDifficulty } from "../rules/stars.ts";
import { odds } from "../rules/test.ts";

function likelihoodInput(house: House): Control {
  const options = LIKELIHOODS.map((id) => ({
    value: chanceDifficulty(id, house),
    label: `CHIAROSCURO.likelihood.${id}`,
  }));
  return numberInput("difficulty", "CHIAROSCURO.difficulty.title", { options });
}

export async function declareChance(
  client: Client,
  actor: ChiaroscuroActor,
  options: RollOptions,
): Promise<Draft | null> {
  const house = client.world.house(HOUSE);
  const { hidden, difficulty = chanceDifficulty("even", house), modifier = 0 } = options;
  const form: Form<ChanceValues> = {
    title: "CHIAROSCURO.chance.title",
    initial: { difficulty, modifier, effects: [] },
    controls: () => [!hidden && likelihoodInput(house), effectTicks(actor, CHANCE_SUBJECT), modifierInput()],
    preview(values) {
      const chance = assembleChance(actor, values);
      return { dice: "1d6", parts: declaredParts(chance), odds: hidden ? undefined : odds(testOf(chance)) };
    },
    asksMode: true,
  };
  const result = await showForm(client, form, options);
  return result && draftOf(TEST, assembleChance(actor, result.values), { mode: result.mode });
}

/** The GM asks some of the party for a Chance roll. */
export async function declareChanceCall(client: Client, party: ActorState[]): Promise<Draft | null> {
  const { world } = client;
  const house = world.house(HOUSE);
  const members = actorOptions(world, party);
  const result = await showForm<ChanceCallData & { who: string[] }>(client, {
    title: "CHIAROSCURO.chance.title",
    initial: { event: "", difficulty: chanceDifficulty("even", house), who: party.map(({ uuid }) => uuid) },
    controls: () => [
      textInput("event", "CHIAROSCURO.chance.event"),
      likelihoodInput(house),
      ticksInput("who", "QUATUOR.field.actor", members),
    ],
    check({ who }) {
      requireSomeone(who);
    },
  });
  if (!result) return null;
  const { event, difficulty, who } = result.values;
  const targets = party.filter(({ uuid }) => who.includes(uuid)).map((actor) => actorRef(world, actor));
  return draftOf(CHANCE_CALL, { event, difficulty }, { targets, mode: "public" });
}
