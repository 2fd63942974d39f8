import { type Detail, type ItemSource, missingSkillName } from "../../../../../core/engine/index.ts";
import { clamp, folded, type JsonObject, phrase, sum } from "../../../../../core/rules/index.ts";
import { WEAPON_CLASSES } from "../../../rules/attack.ts";
import { LEGEND_LEVELS, legendKey } from "../../../rules/legend.ts";
import type { Attributes } from "./attributes.ts";
import { TALENT_NAMES } from "./names.ts";

/** The fields that only a description can hold, by the start of their names. */
const DETAILS = {
  vit: "LOSS.convert.label.speed",
  assaut: "LOSS.convert.label.assault",
  portee: "LOSS.convert.label.range",
  limite: "LOSS.convert.label.limit",
  res: "LOSS.convert.label.resistance",
  loc: "LOSS.convert.label.location",
  pu: "LOSS.convert.label.leastStrength",
};

/** A row of weapons or armour, whose fields all end with the same word. */
interface Row {
  name: string;
  /** Its damage or its protection. */
  value: number | undefined;
  description: string;
}

function rowsOf(attributes: Attributes, suffix: string, valueField: string): Row[] {
  const { conversion } = attributes;
  const fields = ["nom", valueField, "notes", ...Object.keys(DETAILS)].map((field) => field + suffix);
  return attributes.rows(suffix, fields).map((row) => {
    const textOf = (field: string): string => attributes.text(row + field + suffix);
    const details = Object.entries(DETAILS).map(([field, label]): Detail => [label, textOf(field)]);
    const name = textOf("nom");
    const value = attributes.optionalNumber(row + valueField + suffix, name || suffix);
    return { name, value, description: conversion.prose(textOf("notes")) + conversion.details(details) };
  });
}

/** The sheet gives a weapon no class, and a ranged one no Talent. */
function weaponsOf(attributes: Attributes, ranged: boolean): ItemSource[] {
  return rowsOf(attributes, ranged ? "ArmesDistance" : "ArmesContact", "dgs").map(({ name, value, description }) => {
    const rank = value === undefined ? undefined : clamp(value, ranged ? 1 : 0, WEAPON_CLASSES.length - 1);
    const weaponClass = WEAPON_CLASSES[rank ?? -1] ?? "short";
    const rangedTalent = /impulseur|pistolet|fusil/.test(folded(name)) ? "impulseurs" : "archery";
    const talent = ranged ? rangedTalent : "melee";
    const words = { name, kind: `LOSS.weaponClass.${weaponClass}`, talent: missingSkillName("lossSkill", talent) };
    attributes.conversion.guess(phrase("LOSS.convert.weapon", words));
    return { type: "lossWeapon", name, system: { weaponClass, talent, ranged, damage: value ?? null, description } };
  });
}

/** The sheet's total of protection is typed, and need not be the sum of the pieces. */
export function armourOf(attributes: Attributes): { items: ItemSource[]; adjustments: JsonObject } {
  const rows = rowsOf(attributes, "Armures", "pr");
  const items = rows.map(({ name, value = 0, description }) => {
    return { type: "lossArmour", name, system: { protection: value, worn: true, description } };
  });
  const total = attributes.number("modArmure");
  const pieces = sum(rows.map(({ value = 0 }) => value));
  if (total <= 0 || total === pieces) return { items, adjustments: {} };
  attributes.conversion.guess(phrase("LOSS.convert.armour", { total, pieces }));
  return { items, adjustments: { armour: total - pieces } };
}

function featuresOf(attributes: Attributes, kind: string, section: string, fields: [string, string]): ItemSource[] {
  const [nameField, textField] = fields;
  return attributes.rows(section, fields).map((row) => ({
    type: "lossFeature",
    name: attributes.text(row + nameField),
    system: { kind, description: attributes.conversion.prose(attributes.text(row + textField)) },
  }));
}

function gearOf(attributes: Attributes, section: string): ItemSource[] {
  return attributes.rows(section, [section]).map((row) => {
    return { type: "lossGear", name: attributes.text(row + section), system: {} };
  });
}

function archetypeOf(attributes: Attributes): ItemSource[] {
  const name = attributes.text("Archetype");
  const texts = LEGEND_LEVELS.map(
    (level) => [legendKey(level), attributes.text(`legendeDescription${level}`)] as const,
  );
  if (name === "" && texts.every(([, text]) => text === "")) return [];
  attributes.conversion.guess(phrase("LOSS.convert.archetype"));
  return [{ type: "lossArchetype", name, system: { legend: Object.fromEntries(texts) } }];
}

/** All that a new character has, at the sheet's scores, and a Chaman's Talents for whoever has them. */
function talentsOf(attributes: Attributes): ItemSource[] {
  const { starters, catalogue } = attributes.conversion.context;
  const unused = new Set(starters);
  const talents = Object.entries(TALENT_NAMES).flatMap(([slug, name]) => {
    const isIt = ({ type, system }: ItemSource): boolean => type === "lossSkill" && system.slug === slug;
    const score = attributes.number(`score${name}`);
    const specialisation = attributes.text(`spe${name}`);
    const starter = starters.find(isIt);
    if (starter) unused.delete(starter);
    else if (score === 0 && specialisation === "") return [];
    if (specialisation) attributes.conversion.guess(phrase("LOSS.convert.specialisations"));
    const usual = starter ?? catalogue.find(isIt) ?? { type: "lossSkill", name, system: { slug } };
    return [{ ...usual, system: { ...usual.system, score, specialisation } }];
  });
  return [...talents, ...unused];
}

/** All but the armour. */
export function itemsOf(attributes: Attributes): ItemSource[] {
  return [
    ...talentsOf(attributes),
    ...archetypeOf(attributes),
    ...weaponsOf(attributes, false),
    ...weaponsOf(attributes, true),
    ...featuresOf(attributes, "advantage", "avantages", ["nomAvantage", "avantageDescription"]),
    ...featuresOf(attributes, "flaw", "defauts", ["nomDefauts", "defautsDescription"]),
    ...gearOf(attributes, "equipement-1"),
    ...gearOf(attributes, "equipement-2"),
  ];
}
