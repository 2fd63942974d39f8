import { partyOf } from "../../core/cards/parties.ts";
import type { Draft } from "../../core/cards/types.ts";
import { modelAt } from "../../core/data/actor-model.ts";
import { textInput, ticksInput } from "../../core/forms/controls.ts";
import { ask } from "../../core/forms/dialog.ts";
import type { ClockButton } from "../../core/game.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { chanceCard, horoscopeCard, type HoroscopeData } from "./cards/stars.ts";
import { Being, requireBeing } from "./data/actor.ts";
import { house } from "./house.ts";
import { evenChance, likelihoodInput } from "./ui/chance-dialog.ts";

/** Draws for `party` and clears everyone else's horoscope. */
function horoscopeDraft(opens: boolean, party: Actor[]): Draft {
  const lapsed = game.actors.filter((actor) => !party.includes(actor) && !!modelAt(actor.uuid, Being)?.horoscope);
  const data: HoroscopeData = {
    opens,
    signs: party.map(({ uuid }) => requireBeing(uuid).sign.characteristic),
    table: house.current().horoscope,
    lapsed: lapsed.map(({ uuid }) => uuid),
  };
  return { kind: horoscopeCard, data, targets: party.map(partyOf), mode: "public" };
}

async function callChance(party: Actor[]): Promise<Draft | null> {
  const answer = await ask({
    title: "CHIAROSCURO.chance.title",
    initial: { event: "", difficulty: evenChance(), who: party.map(({ uuid }) => uuid) },
    controls: () => [
      textInput("event", "CHIAROSCURO.chance.event"),
      likelihoodInput(),
      ticksInput(
        "who",
        "QUATUOR.field.actor",
        party.map(({ uuid, name }) => ({ value: uuid, label: name })),
      ),
    ],
    check({ who }) {
      if (who.length === 0) throw new Refusal("CHIAROSCURO.refuse.nobody");
    },
  });
  if (!answer) return null;
  const { who, ...data } = answer.values;
  return {
    kind: chanceCard,
    data,
    targets: party.filter(({ uuid }) => who.includes(uuid)).map(partyOf),
    mode: "public",
  };
}

export const clock: ClockButton[] = [
  {
    id: "openSeance",
    label: "CHIAROSCURO.stars.open",
    hint: "CHIAROSCURO.stars.openHint",
    icon: "fa-star",
    draft: (party) => horoscopeDraft(true, party),
  },
  {
    id: "chance",
    label: "CHIAROSCURO.chance.title",
    hint: "CHIAROSCURO.chance.hint",
    icon: "fa-clover",
    draft: callChance,
  },
  {
    id: "closeSeance",
    label: "CHIAROSCURO.stars.close",
    hint: "CHIAROSCURO.stars.closeHint",
    icon: "fa-moon",
    draft: () => horoscopeDraft(false, []),
  },
];
