import type { Draft } from "../../../core/cards/types.ts";
import {
  type Control,
  numberInput,
  type Option,
  optionsOf,
  selectInput,
  ticksInput,
} from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { Form, Preview } from "../../../core/forms/form.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { modifierInput, testCard, type TestData, testOf } from "../cards/test.ts";
import type { Being } from "../data/actor.ts";
import { Arcane, type Lore, Mystere } from "../data/lore.ts";
import { Skill, skillOf } from "../data/skill.ts";
import { house } from "../house.ts";
import { type Characteristic, CHARACTERISTICS, sideOf } from "../rules/characteristics.ts";
import { loreFor } from "../rules/lore.ts";
import { diceCount, dieFloor, DIFFICULTIES, odds } from "../rules/test.ts";
import { aspectKey, characteristicKey, rankKey } from "../words.ts";

export interface TestValues {
  /** An item's id, or blank. */
  skill: string;
  /** Blank for the skill's usual one. */
  characteristic: Characteristic | "";
  arcanes: string[];
  difficulty: number | null;
  modifier: number;
}

export interface Setup {
  /** The skill's or the characteristic's name when left out. */
  title?: string;
  skill?: Skill | undefined;
  /** Whether the player may pick another skill. */
  picksSkill?: boolean;
  /** The characteristic when there is no skill. */
  fallback: Characteristic;
  difficulty: number | null;
}

export function tiedTo<Known extends Lore>(skill: string, known: Known[]): Known[] {
  const tied = known.map((lore) => ({ lore, learnt: lore.learnt, skill: skillOf(lore)?.id ?? "" }));
  return loreFor(skill, tied).map(({ lore }) => lore);
}

export function skillOptions(being: Being): Option[] {
  return being.itemsOf(Skill).map(({ id, name, rank }) => ({ value: id, label: name, note: t(rankKey(rank)) }));
}

export function difficultyInput(extras: Partial<Control> = {}): Control {
  const options = Object.entries(DIFFICULTIES).map(([id, value]) => ({ value, label: `CHIAROSCURO.difficulty.${id}` }));
  return numberInput("difficulty", "CHIAROSCURO.difficulty.title", { options, nullable: true, ...extras });
}

/** The parts that every dialog for a skill roll is made of. */
export class TestForm {
  constructor(
    readonly being: Being,
    readonly setup: Setup,
    readonly options: RollOptions,
  ) {
    being.requireAwake();
  }

  get initial(): TestValues {
    const { skill, difficulty } = this.setup;
    const given = { difficulty: this.options.difficulty ?? difficulty, modifier: this.options.modifier ?? 0 };
    return { skill: skill?.id ?? "", characteristic: "", arcanes: [], ...given };
  }

  #skill(values: TestValues): Skill | undefined {
    return this.being.itemsOf(Skill).find(({ id }) => id === values.skill);
  }

  #usual(values: TestValues): Characteristic {
    return this.#skill(values)?.characteristic ?? this.setup.fallback;
  }

  data(values: TestValues): TestData {
    const { being } = this;
    const skill = this.#skill(values);
    const characteristic = values.characteristic || this.#usual(values);
    const arcanes = tiedTo(values.skill, being.itemsOf(Arcane)).filter(({ id }) => values.arcanes.includes(id));
    return {
      title: this.setup.title ?? skill?.name ?? characteristicKey(characteristic),
      characteristic,
      score: being.scoreOf(characteristic),
      rank: skill?.rank ?? 0,
      parts: [...being.partsFor(characteristic), ...arcanes.map(({ name, bonus }) => ({ label: name, value: bonus }))],
      modifier: values.modifier,
      difficulty: values.difficulty,
      aspectReturn: house.current().aspectReturn,
      mysteres: tiedTo(values.skill, being.itemsOf(Mystere)).map(({ name, gist }) => ({ name, use: gist })),
    };
  }

  /** `goal` is the input that sets the difficulty, if there is one. */
  controls(values: TestValues, goal?: Control): (Control | false | undefined)[] {
    const { being } = this;
    const usual = this.#usual(values);
    const scored = (id: Characteristic): string => `${t(characteristicKey(id))} ${being.characteristics[id]}`;
    const characteristics = [
      { value: "", label: scored(usual), note: t("CHIAROSCURO.usual") },
      ...optionsOf(CHARACTERISTICS, scored),
    ];
    const arcanes = tiedTo(values.skill, being.itemsOf(Arcane)).map(({ id, name, bonus, gist }) => ({
      value: id,
      label: `${name} ${signed(bonus)}`,
      note: gist,
    }));
    return [
      this.setup.picksSkill &&
        selectInput("skill", "CHIAROSCURO.field.skill", [
          { value: "", label: "CHIAROSCURO.noSkill" },
          ...skillOptions(being),
        ]),
      !this.options.hidden && goal,
      selectInput("characteristic", "CHIAROSCURO.field.characteristic", characteristics),
      arcanes.length > 0 && ticksInput("arcanes", "CHIAROSCURO.list.arcanes", arcanes),
      modifierInput(),
    ];
  }

  preview(data: TestData, goalLabel = "CHIAROSCURO.difficulty.title"): Preview {
    const { rank, difficulty, characteristic, mysteres } = data;
    const floor = dieFloor(rank);
    const preview = {
      dice: `${diceCount(rank)}d6`,
      parts: [...data.parts, { label: "CHIAROSCURO.modifier", value: data.modifier }],
      notes: [
        ...(floor > 1 ? [t("CHIAROSCURO.floor", { floor })] : []),
        ...mysteres.map((known) => t("CHIAROSCURO.recall", known)),
      ],
    };
    if (difficulty === null || this.options.hidden || !characteristic) return preview;
    const side = sideOf(characteristic);
    const withAspect = t("CHIAROSCURO.aspect.with", { name: aspectKey(side), left: this.being.aspect[side] });
    return {
      ...preview,
      target: { label: t(goalLabel), value: difficulty },
      odds: odds(testOf(data)),
      ladder: [{ label: withAspect, odds: odds(testOf(data, true)) }],
    };
  }

  /** The whole dialog, for the rolls that add no input of their own. */
  form(goal?: Control): Form<TestValues> {
    return {
      title: this.data(this.initial).title,
      initial: this.initial,
      controls: (values) => this.controls(values, goal),
      preview: (values) => this.preview(this.data(values)),
      asksMode: true,
    };
  }
}

export async function askTest(being: Being, what: Skill | Characteristic, options: RollOptions): Promise<Draft | null> {
  const setup =
    what instanceof Skill ? { skill: what, fallback: what.characteristic } : { fallback: what, picksSkill: true };
  // A secret difficulty is the GM's to give: none is made up.
  const test = new TestForm(being, { ...setup, difficulty: options.hidden ? null : DIFFICULTIES.moyenne }, options);
  const answer = await ask(test.form(difficultyInput()), options);
  return answer && { kind: testCard, data: test.data(answer.values), mode: answer.mode };
}
