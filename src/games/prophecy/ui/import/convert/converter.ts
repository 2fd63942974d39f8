/** An actor exported from the `prophecy-2e` system. */
import type { Conversion, Converter, ImportSource } from "../../../../../core/engine/index.ts";
import { isObject, type JsonObject, Refusal, valueAt } from "../../../../../core/rules/index.ts";
import { casteFrom } from "./caste.ts";
import { Changes } from "./changes.ts";
import { itemsFrom } from "./items.ts";
import { byId, COIN_KEYS, TENDENCY_KEYS } from "./names.ts";
import { Part } from "./part.ts";
import {
  ageOf,
  attributesOf,
  characteristicsOf,
  extraActionsOf,
  magicOf,
  poolsOf,
  totalOf,
  woundsOf,
} from "./scores.ts";
import { skillsOf } from "./skills.ts";

const TOOL = "PROPHECY.convert.tool";
const TYPES = new Map([
  ["personnage", "prophecyCharacter"],
  ["pnj", "prophecyNpc"],
]);
const SYSTEM_PATHS = ["_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"];
/** What Foundry keeps beside any document's own data. */
const ENVELOPE = ["_id", "img", "folder", "sort", "ownership", "flags", "_stats", "prototypeToken"];

const IDENTITY = {
  augure: "PROPHECY.convert.label.omen",
  taille: "PROPHECY.convert.label.height",
  poids: "PROPHECY.convert.label.weight",
  pays: "PROPHECY.convert.label.country",
};

function recognises(data: object): boolean {
  const hasScores = ["caracteristiques", "attributsmineurs"].every((key) => isObject(valueAt(data, `system.${key}`)));
  return hasScores || SYSTEM_PATHS.some((path) => valueAt(data, path) === "prophecy-2e");
}

/** Without one of these, most of the character would be lost. */
function requireWhole(file: Part): void {
  const groups = ["system.caracteristiques", "system.attributs", "system.attributsmineurs", "system.competences"];
  const broken = groups.find((path) => !file.at(path).isObject) ?? (file.at("items").isList ? undefined : "items");
  if (broken) throw new Refusal("PROPHECY.convert.damaged", { name: broken });
}

/** What is read with no sum. */
function standingOf(system: Part): JsonObject {
  const { conversion } = system;
  for (const [key, label] of Object.entries(IDENTITY)) conversion.keep(label, system.at(`identite.${key}`).raw());
  conversion.keepHtml("PROPHECY.convert.label.link", system.at("lien.description").html());
  const coins = byId(COIN_KEYS, (key) => system.at(`equipement.richesses.${key}`).number());
  const tendencies = byId(TENDENCY_KEYS, (key) => {
    const tendency = system.expected("tendances").expected(key);
    return { value: tendency.expected("value").number(), circles: tendency.at("check").ticks() };
  });
  return {
    notes: system.at("concept").html(),
    experience: conversion.experience(system.at("experience").number(), TOOL),
    purse: Object.fromEntries(Object.entries(coins).filter(([, count]) => count !== 0)),
    dragon: { name: system.at("lien.name").text() },
    tendencies,
  };
}

function convert(data: object, conversion: Conversion): ImportSource {
  const file = new Part(conversion, data);
  const kind = file.at("type").keyword();
  const type = TYPES.get(kind);
  if (!type) throw new Refusal("PROPHECY.convert.otherKind", { kind: kind.slice(0, 30) });
  requireWhole(file);

  const system = file.at("system");
  const minor = system.at("attributsmineurs");
  const changes = new Changes(file);
  const age = ageOf(system);
  const characteristics = characteristicsOf(system, changes, age);
  const { wounds, adjustments } = woundsOf(minor, characteristics, kind === "pnj");
  const actions = extraActionsOf(minor, changes, characteristics);

  const theirItems = file.at("items").parts();
  const isCaste = (item: Part): boolean => item.at("type").keyword() === "caste";
  const caste = casteFrom(theirItems.filter(isCaste));
  const gear = theirItems
    .filter((item) => item.isObject && !isCaste(item))
    .flatMap((item) => itemsFrom(item, characteristics));

  const character: ImportSource = {
    type,
    name: file.at("name").text(),
    img: file.at("img").text(),
    system: {
      age,
      characteristics,
      attributes: attributesOf(system, changes, characteristics),
      renown: totalOf(minor.expected("renommee"), changes),
      wounds,
      adjustments: actions === 0 ? adjustments : { ...adjustments, actions },
      ...poolsOf(minor, changes, age),
      ...magicOf(system, changes, characteristics.will),
      ...standingOf(system),
      ...caste.system,
    },
    items: [...skillsOf(system, changes), ...gear, ...caste.items],
  };

  changes.report();
  system.skip("combat", "bonuscompetences", "catage");
  for (const document of [file, ...theirItems]) document.skip(...ENVELOPE);
  for (const part of file.unread()) conversion.keep(part.path, part.raw());
  return character;
}

export const converter: Converter = { tool: TOOL, recognises, convert };
