import {
  checkInput,
  type Control,
  numberInput,
  type Option,
  optionsOf,
  pipsInput,
  selectInput,
  ticksInput,
} from "../../../core/forms/controls.ts";
import { label, percent, signed, t } from "../../../core/foundry/i18n.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import { modifierInput, testOf } from "../cards/declaration.ts";
import { Hero } from "../data/hero.ts";
import { type Circumstance, CIRCUMSTANCES } from "../rules/circumstances.ts";
import { MAX_INSPIRATIONS } from "../rules/inspiration.ts";
import { isLarger, SCALES } from "../rules/scale.ts";
import { TRAITS, VIRTUES } from "../rules/scores.ts";
import { DIFFICULTIES, MAX_RAISES, odds } from "../rules/test.ts";
import { type Choices, isCombat, type Plan, type Setup } from "./plan.ts";
import { scoreOptions } from "./scoring.ts";

type Inputs = (Control | false)[];

/** The circumstances that bear on a defender too. */
const DEFENDING: Circumstance[] = ["darkness", "lowerGround", "prone", "offHand", "higherGround"];
const SOME = { min: 0, max: 20 };

function upTo(max: number): Option[] {
  return Array.from({ length: max + 1 }, (_, value) => ({ value, label: String(value) }));
}

function scoreInputs({ model, role, choosable, start }: Setup, { scoring }: Plan, { trait }: Choices): Inputs {
  const named = (id: (typeof TRAITS)[number]): string => `${t(`LOSS.trait.${id}`)} ${model.traits[id]}`;
  // Until a Trait is picked, it follows the Talent or Vertu.
  const traits = TRAITS.map((id) => ({ value: id === scoring.traitId ? trait : id, label: named(id) }));
  return [
    choosable === true && selectInput("score", "LOSS.dialog.score", scoreOptions(model, start.score)),
    scoring.traitId !== null && role !== "conscious" && selectInput("trait", "LOSS.dialog.trait", traits),
  ];
}

function freeInputs({ model, role }: Setup, { data, sources }: Plan, { bidding, asEffect }: Choices): Inputs {
  const pool = model instanceof Hero ? model.inspirations[data.virtue] : 0;
  const points = upTo(MAX_INSPIRATIONS).map((option) => ({ ...option, disabled: Number(option.value) > pool }));
  const options = sources.map(({ id, label: name, value }) => ({
    value: id,
    label: `${label(name)} ${signed(value)}`,
  }));
  const hasEffects = role !== "defence" && role !== "conscious" && !bidding && data.free.length > 0;
  // Free raises may have been unticked since the choice was made: the last entry then stands for it.
  const effects = upTo(Math.min(sumOf(data.free), SOME.max)).map((option) =>
    option.value === data.asEffect ? { ...option, value: asEffect } : option,
  );
  return [
    model instanceof Hero &&
      pipsInput("inspirations", t("LOSS.dialog.inspirations", { name: `LOSS.virtue.${data.virtue}`, pool }), points),
    hasEffects && selectInput("asEffect", "LOSS.dialog.asEffect", effects),
    options.length > 0 && ticksInput("sources", "LOSS.raises.asBonus", options),
  ];
}

function circumstanceInput({ role }: Setup, { given }: Plan): Control {
  const ids = role === "defence" ? DEFENDING : (Object.keys(CIRCUMSTANCES) as Circumstance[]);
  const options = ids
    .filter((id) => !given.includes(id))
    .map((id) => ({
      value: id,
      label: `${t(`LOSS.circumstance.${id}`)} ${CIRCUMSTANCES[id] ? signed(CIRCUMSTANCES[id]) : ""}`,
    }));
  return ticksInput("circumstances", "LOSS.dialog.circumstances", options);
}

/** The inputs that bear on this test and no others. `secret` keeps the odds out of them. */
export function inputsOf(setup: Setup, plan: Plan, choices: Choices, hidden: boolean, secret: boolean): Inputs {
  const { model, role, ranged = false, staked = false } = setup;
  const { data, foes, scoring, measured } = plan;
  const isOwn = role === "test" || role === "attack";
  const hasTarget = role !== "opposition" && role !== "response";
  const presets = Object.entries(DIFFICULTIES).map(([id, value]) => ({ value, label: `LOSS.difficulty.${id}` }));
  const raises = upTo(MAX_RAISES).map((option) => ({
    ...option,
    note: secret ? undefined : percent(odds({ ...testOf(data), raises: Number(option.value) })),
  }));
  const resisting = [
    { value: "", label: "LOSS.dialog.noResistance" },
    ...optionsOf(VIRTUES, (id) => `${t(`LOSS.virtue.${id}`)} × 3`),
  ];
  const canLift = model instanceof Hero && isLarger(plan.scales[1], model.scale);
  return [
    ...scoreInputs(setup, plan, choices),
    role === "test" && !hidden && foes.length > 0 && selectInput("resists", "LOSS.dialog.resists", resisting),
    isOwn &&
      foes.length === 0 &&
      selectInput(
        "scale",
        "LOSS.dialog.scale",
        optionsOf(SCALES, (id) => `LOSS.scale.${id}`),
      ),
    ranged &&
      numberInput("metres", "LOSS.dialog.metres", { min: 0, nullable: true, placeholder: String(measured ?? "") }),
    isOwn &&
      !hidden &&
      !plan.passive &&
      numberInput("difficulty", "LOSS.dialog.difficulty", role === "test" ? { options: presets } : {}),
    isOwn && pipsInput("raises", "LOSS.dialog.raises", raises),
    role === "opposition" && !staked && checkInput("bidding", "LOSS.dialog.bidding"),
    ...freeInputs(setup, plan, choices),
    isCombat(setup) && circumstanceInput(setup, plan),
    modifierInput(),
    numberInput("free", "LOSS.dialog.free", SOME),
    hasTarget && numberInput("imposed", "LOSS.dialog.imposed", SOME),
    role !== "conscious" &&
      model.state.penalty < 0 &&
      checkInput("otherwise", scoring.physical ? "LOSS.dialog.notPhysical" : "LOSS.dialog.physical"),
    canLift && checkInput("lifted", "LOSS.dialog.lifted"),
  ];
}
