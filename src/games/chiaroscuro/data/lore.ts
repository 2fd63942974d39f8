import { ItemModel, withFields } from "../../../core/data/index.ts";
import { hasText, type Option, optionsOf, type PowerLimits, signed, t } from "../../../core/engine/index.ts";
import {
  choice,
  count,
  flag,
  group,
  groupOf,
  integer,
  labelled,
  optional,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import type { Arcane, Lore, LoreData, Mystere, Power, PowerData } from "../cards/items.ts";
import { formLabel, NO_HEALING, packLabel, pathLabel } from "../cards/labels.ts";
import type { Toughness } from "../rules/lore.ts";
import { type Degree, DEGREES, FORMS, PATHS, reachesTargets } from "../rules/magic.ts";
import { skillMenu, skillName } from "./skill-options.ts";

const LORE_SCHEMA: Schema<LoreData> = {
  skill: text(),
  teacher: text(),
  bought: flag(),
  learnt: flag(),
  triesLeft: labelled("CHIAROSCURO.wait.triesLeft", count(1, 1)),
};

/** What Arcanes, Mystères and powers share. */
export class LoreModel extends withFields(ItemModel, LORE_SCHEMA) implements Lore {
  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override get isAvailable(): boolean {
    return this.learnt;
  }

  override get isUsable(): boolean {
    return this.learnt && super.isUsable;
  }

  override facts(): string[] {
    return [skillName(this)];
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...skillMenu(this), bought: false, triesLeft: false };
  }
}

export class ArcaneModel extends withFields(LoreModel, { bonus: integer(1) }) implements Arcane {
  override facts(): string[] {
    return [`${skillName(this)} ${signed(this.bonus)}`];
  }
}

const MYSTERE_SCHEMA: Schema<Toughness> = { vitality: count(), protection: count() };

export class MystereModel extends withFields(LoreModel, MYSTERE_SCHEMA) implements Mystere {
  override facts(): string[] {
    const facts = super.facts();
    if (this.vitality) facts.push(t("CHIAROSCURO.fact.vitality", { value: this.vitality }));
    if (this.protection) facts.push(t("CHIAROSCURO.fact.protection", { value: signed(this.protection) }));
    return facts;
  }
}

const POWER_SCHEMA: Schema<PowerData> = {
  form: choice(FORMS, formLabel),
  path: text(),
  degrees: groupOf(DEGREES, (degree) =>
    group({
      effect: labelled(`CHIAROSCURO.effectAt.${degree}`, text()),
      difficulty: labelled(`CHIAROSCURO.difficultyAt.${degree}`, optional(1)),
    }),
  ),
};

const FORM_LIMITS: Partial<Record<PowerData["form"], PowerLimits>> = {
  glyphe: { isInscribed: true, recipient: "CHIAROSCURO.glyph.recipient" },
  invocation: { recipient: "CHIAROSCURO.seraphin.recipient", givenName: "CHIAROSCURO.seraphin.effect" },
};

export class PowerModel extends withFields(LoreModel, POWER_SCHEMA) implements Power {
  override get isRollable(): boolean {
    return this.learnt;
  }

  override get mayWork(): boolean {
    return reachesTargets(this.form);
  }

  override get mayGive(): boolean {
    return true;
  }

  override get powerLimits(): PowerLimits {
    return { hasDegrees: true, noHealing: NO_HEALING, ...FORM_LIMITS[this.form] };
  }

  effectAt(degree: Degree): string {
    const { effect } = this.degrees[degree];
    if (effect) return effect;
    const packEffect = packLabel(this.slug, degree);
    return hasText(packEffect) ? packEffect : "";
  }

  override facts(): string[] {
    // A path may be left over from another form.
    const paths: readonly string[] = PATHS[this.form];
    const form = t(formLabel(this.form));
    return paths.includes(this.path) ? [form, t(pathLabel(this.path))] : [form];
  }

  override inputs(): Record<string, false | Option[]> {
    const paths = PATHS[this.form];
    return { ...super.inputs(), path: paths.length > 0 ? optionsOf(["", ...paths], pathLabel) : false };
  }
}
