import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { type Option, optionsOf } from "../../../core/forms/controls.ts";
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
} from "../../../core/foundry/fields.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { Toughness } from "../rules/lore.ts";
import { type Degree, DEGREES, type Form, FORMS, PATHS } from "../rules/magic.ts";
import { skillMenu, skillName } from "./skill.ts";

interface LoreData {
  skill: string;
  teacher: string;
  /** Paid for with experience, and waiting for its learning roll. */
  bought: boolean;
  learnt: boolean;
}

const loreSchema = (): Schema<LoreData> => ({ skill: text(), teacher: text(), bought: flag(), learnt: flag() });

/** What Arcanes, Mystères and powers share. */
export class Lore extends withFields(ItemModel, loreSchema) {
  /** The first paragraph of the description: an Arcane's circumstance, a Mystère's use. */
  get gist(): string {
    const { body } = new DOMParser().parseFromString(this.description, "text/html");
    for (const secret of body.querySelectorAll(".secret")) secret.remove();
    const gist = (body.querySelector("p") ?? body).textContent.trim();
    return gist.length > 120 ? `${gist.slice(0, 119)}…` : gist;
  }

  override facts(): string[] {
    return [skillName(this)];
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...skillMenu(this), bought: false };
  }
}

export class Arcane extends withFields(Lore, (): Schema<{ bonus: number }> => ({ bonus: integer(1) })) {
  override facts(): string[] {
    return [`${skillName(this)} ${signed(this.bonus)}`];
  }
}

export class Mystere extends withFields(Lore, (): Schema<Toughness> => ({ vitality: count(), protection: count() })) {
  override facts(): string[] {
    const facts = super.facts();
    if (this.vitality) facts.push(t("CHIAROSCURO.fact.vitality", { value: this.vitality }));
    if (this.protection) facts.push(t("CHIAROSCURO.fact.protection", { value: signed(this.protection) }));
    return facts;
  }
}

interface PowerData {
  form: Form;
  path: string;
  degrees: Record<Degree, { effect: string; difficulty: number | null }>;
}

const formKey = (form: Form): string => `CHIAROSCURO.form.${form}`;
const pathKey = (path: string): string => `CHIAROSCURO.path.${path || "none"}`;

const powerSchema = (): Schema<PowerData> => ({
  form: choice(FORMS, formKey),
  path: text(),
  degrees: groupOf(DEGREES, (degree) =>
    group({
      effect: labelled(`CHIAROSCURO.effectAt.${degree}`, text()),
      difficulty: labelled(`CHIAROSCURO.difficultyAt.${degree}`, optional(1)),
    }),
  ),
});

export class Power extends withFields(Lore, powerSchema) {
  override get isRollable(): boolean {
    return this.learnt;
  }

  /** The table's own words, or the key of those that come with a compendium power. */
  effectAt(degree: Degree): string {
    const packed = `CHIAROSCURO.pack.${this.slug}.${degree}`;
    return this.degrees[degree].effect || (game.i18n.has(packed) ? packed : "");
  }

  override facts(): string[] {
    const path = PATHS[this.form].filter((id) => id === this.path);
    return [formKey(this.form), ...path.map(pathKey)].map((key) => t(key));
  }

  override inputs(): Record<string, false | Option[]> {
    const paths = PATHS[this.form];
    return { ...super.inputs(), path: paths.length > 0 && optionsOf(["", ...paths], pathKey) };
  }
}
