import { type Control, checkInput, numberInput } from "../../../core/forms/controls.ts";
import type { Preview } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { checkThrow, circumstances, oddsOf, penaltyParts, plainThrow, targetOf, type Throw } from "../cards/throw.ts";
import type { Person } from "../data/actor.ts";
import type { Threshold } from "../data/thresholds.ts";
import { house } from "../house.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { modifierTexts } from "../words.ts";

export interface ThrowValues {
  difficulty: number;
  modifier: number;
  destiny: boolean;
  cap: number | null;
  secret: boolean;
}

const PRESETS = [-4, -2, 0, 2, 4].map((value) => ({
  value,
  label: value < 0 ? "NADIR.dialog.helps" : value > 0 ? "NADIR.dialog.hurts" : "NADIR.dialog.plain",
}));

/** What the dialogs of a test and of an attack have in common. */
export class ThrowForm {
  constructor(
    private readonly person: Person,
    private readonly threshold: Threshold,
    private readonly options: RollOptions,
  ) {}

  get initial(): ThrowValues {
    const { difficulty = 0, modifier = 0 } = this.options;
    return { difficulty, modifier, destiny: false, cap: null, secret: false };
  }

  get #offersDestiny(): boolean {
    return this.threshold.dice === "3d12" && costsDestiny(house.current().destiny);
  }

  controls(mayCap = false): (Control | false)[] {
    const { hidden, modifier, declare = {} } = this.options;
    const isOpen = !hidden;
    // One number is enough, unless the Argyle keeps theirs secret or a macro brings a second.
    const hasOwnModifier = !isOpen || modifier !== undefined || "modifier" in declare;
    const isArgyle = game.user.isGM && isOpen;
    const hint = t("NADIR.destiny.left", { count: this.person.destinyLeft });
    return [
      isOpen && numberInput("difficulty", "NADIR.field.difficulty", { options: PRESETS }),
      hasOwnModifier && numberInput("modifier", "NADIR.field.modifier"),
      this.#offersDestiny && checkInput("destiny", "NADIR.field.destiny", { hint }),
      isArgyle && mayCap && numberInput("cap", "NADIR.field.cap", { min: 0, nullable: true }),
      isArgyle && checkInput("secret", "NADIR.field.secret"),
    ];
  }

  throwOf({ difficulty, modifier, destiny, cap }: ThrowValues): Throw {
    return { ...plainThrow(this.person, this.threshold, destiny), difficulty, modifier, cap };
  }

  /** `isSecret` leaves out the threshold and every chance, as a hidden modifier does. */
  preview(data: Throw, isSecret = false): Preview {
    checkThrow(this.person.uuid, data);
    const { destiny, manifestation } = data;
    const notes =
      destiny === "off" ? [] : [t(destiny === "mild" ? "NADIR.destiny.mild" : "NADIR.destiny.rule", { manifestation })];
    const shown = { dice: data.dice, parts: penaltyParts(data), notes };
    if (this.options.hidden) return { ...shown, notes: [...notes, t("NADIR.dialog.secret")] };
    if (isSecret) return shown;
    const ladder = [false, true].map((called) => {
      const other = plainThrow(this.person, this.threshold, called);
      const odds = oddsOf({ ...data, destiny: other.destiny, manifestation: other.manifestation });
      return { label: t(called ? "NADIR.destiny.with" : "NADIR.destiny.without"), odds };
    });
    return {
      ...shown,
      target: targetOf(data),
      odds: oddsOf(data),
      ladder: this.#offersDestiny ? ladder : [],
      notes: [...modifierTexts([...data.training, ...circumstances(data)]), ...notes],
    };
  }
}
