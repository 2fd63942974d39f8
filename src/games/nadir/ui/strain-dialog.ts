import {
  type Client,
  type Draft,
  draftOf,
  optionsOf,
  selectInput,
  showForm,
  t,
  textInput,
} from "../../../core/engine/index.ts";
import { LIMITS, Refusal } from "../../../core/rules/index.ts";
import { PERIODS, STRAIN, type StrainData } from "../cards/types.ts";
import { strainLabel, STRAINS } from "../rules/strain.ts";

/** The Argyle inflicts shock, fatigue or lack of sleep on several at once. */
export async function declareStrain(client: Client): Promise<Draft | null> {
  const periods = optionsOf(PERIODS, (period) => `NADIR.time.${period}.until`);
  const result = await showForm<StrainData>(client, {
    title: "NADIR.strain.inflict",
    text: "NADIR.strain.inflictHint",
    initial: { strain: "fatigue", title: "", period: "night" },
    aimedBy: { uuid: "" },
    controls: () => [
      selectInput("strain", "QUATUOR.effects.which.condition", optionsOf(STRAINS, strainLabel)),
      textInput("title", "NADIR.strain.cause", { max: LIMITS.name, placeholder: "NADIR.strain.causeExample" }),
      selectInput("period", "QUATUOR.effects.lasts", [...periods, { value: "", label: "QUATUOR.effects.ends.never" }]),
    ],
    check(_values, targets) {
      if (targets.length === 0) throw new Refusal("QUATUOR.hazard.nobody");
    },
  });
  if (!result) return null;
  const { values, targets } = result;
  const title = values.title || t(strainLabel(values.strain));
  return draftOf(STRAIN, { ...values, title }, { targets, mode: "public" });
}
