/** The healer's part of the window. */
import type { GameModels } from "../../data/game.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { actorRef, isNpc } from "../../engine/actors/names.ts";
import { type Care, factsText, type Line } from "../../engine/days/card.ts";
import { careOf } from "../../engine/days/plan.ts";
import type { DaysRules } from "../../engine/days/rules.ts";
import { type Control, heading, numberInput, type Option, selectInput } from "../../engine/forms/controls.ts";
import { actorOptions } from "../../engine/forms/pickers.ts";
import { t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { Refusal } from "../../rules/refusal.ts";
import { rollableOptions } from "../gm/request-dialogs.ts";
import type { DaysValues, MemberLine } from "./values.ts";

/** Who may tend the wounded, and with what. */
export class Healers {
  constructor(
    private readonly world: World,
    private readonly played: GameModels,
    private readonly rules: DaysRules,
    private readonly party: readonly ActorState[],
  ) {}

  #skillsOf(uuid: string): Option[] {
    const healer = this.world.actor(uuid);
    return healer ? rollableOptions(this.played, [healer]) : [];
  }

  likeliestSkill(uuid: string): string {
    const refs = this.#skillsOf(uuid).map(({ value }) => String(value));
    return this.rules.careSkills?.find((slug) => refs.includes(slug)) ?? refs[0] ?? "";
  }

  #linesOf(lines: readonly MemberLine[], days: number): Line[] {
    const all = lines.map(({ actor, courses }) => ({ uuid: actor.uuid, ...careOf(courses, days) }));
    return all.filter(({ changes }) => changes.length > 0);
  }

  /** Whether more days would heal someone further. */
  #isOfUse(lines: readonly MemberLine[]): boolean {
    return this.played.powers !== undefined && this.#linesOf(lines, 1).length > 0;
  }

  #gainsText(lines: readonly MemberLine[], days: number | null): string {
    if (days === null) return t("QUATUOR.days.careDaysHint");
    const gains = this.#linesOf(lines, days).map(({ uuid, facts }) =>
      t("QUATUOR.gauge.reset", { name: this.world.actor(uuid)?.name ?? "", facts: factsText(facts) }),
    );
    return gains.join(" · ");
  }

  controls(values: DaysValues, lines: readonly MemberLine[]): Control[] {
    const { world, played, party } = this;
    if (!played.powers || !this.#isOfUse(lines)) return [];
    const able = [...party, ...world.knownActors().filter(isNpc)].filter((actor) => !actor.incapacity());
    const healers = [{ value: "", label: "QUATUOR.days.noHealer" }, ...actorOptions(world, able)];
    const controls = [heading("QUATUOR.days.care"), selectInput("healer", "QUATUOR.days.healer", healers)];
    if (!values.healer) return controls;
    const hint = this.#gainsText(lines, values.careDays);
    return [
      ...controls,
      selectInput("skill", "QUATUOR.request.what", this.#skillsOf(values.healer)),
      numberInput("difficulty", played.powers.difficultyLabel),
      numberInput("careDays", "QUATUOR.days.careDays", { min: 1, nullable: true, hint }),
    ];
  }

  /** The card's `care`. Throws a Refusal while the GM has not said what a success is worth. */
  declare({ healer: uuid, skill: ref, difficulty, careDays }: DaysValues, lines: readonly MemberLine[]): Care[] {
    const healer = this.world.actor(uuid);
    if (!healer || !this.#isOfUse(lines)) return [];
    if (careDays === null) throw new Refusal("QUATUOR.refuse.required", { name: "QUATUOR.days.careDays" });
    const label = this.#skillsOf(uuid).find(({ value }) => value === ref)?.label ?? ref;
    return [{ healer: actorRef(this.world, healer), ref, label, difficulty, lines: this.#linesOf(lines, careDays) }];
  }
}
