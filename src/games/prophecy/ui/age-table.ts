import { signed, t } from "../../../core/engine/index.ts";
import { ageLabel, characteristicLabel } from "../cards/labels.ts";
import { AGE_FIGURES } from "../rules/creation-figures.ts";
import { type Age, AGE_POOLS, AGES } from "../rules/creation.ts";
import { CHARACTERISTICS } from "../rules/scores.ts";

function modifiersText(age: Age): string {
  const texts = CHARACTERISTICS.flatMap((id) => {
    const modifier = AGE_FIGURES[age].modifiers[id];
    return modifier ? `${t(characteristicLabel(id))}\u00a0${signed(modifier)}` : [];
  });
  return texts.join(", ");
}

/** For the `prophecy/ages` template: what each age starts with, to choose one by. */
export function ageTable(chosen: Age): object {
  const rows = AGES.map((age) => ({
    ...AGE_POOLS[age],
    name: t(ageLabel(age)),
    modifiers: modifiersText(age),
    isChosen: age === chosen,
  }));
  return { rows };
}
