/** In that system a caste is an item, which lists all its statuses and privileges, and ticks the character's. */
import { type ItemSource, t } from "../../../../../core/engine/index.ts";
import { folded, type JsonObject, phrase } from "../../../../../core/rules/index.ts";
import { CASTES } from "../../../rules/scores.ts";
import { CASTE_STEMS } from "./names.ts";
import type { Part } from "./part.ts";

const TEXTS = {
  description: "PROPHECY.convert.label.caste",
  mentalite: "PROPHECY.convert.label.mindset",
  organisation: "PROPHECY.convert.label.organisation",
  carriere: "PROPHECY.convert.label.career",
};

/** The ticked ones. The others are the book's, and are only counted. */
function acquiredIn(caste: Part, ...paths: string[]): Part[] {
  const all = paths.flatMap((path) => caste.at(`system.${path}`).parts());
  const acquired = all.filter((part) => part.at("check").isTicked());
  const others = all.filter((part) => part.isObject && !part.at("check").isTicked());
  for (const other of others) other.skip("num", "name", "description", "cout");
  if (others.length > 0)
    caste.conversion.ignore(phrase("PROPHECY.convert.notAcquired", { name: caste.at("name").text() }));
  return acquired;
}

function statusOf(caste: Part): number {
  const ranks = acquiredIn(caste, "statuts").map((status) => {
    const title = status.at("name").text();
    const text = caste.conversion.prose(title) + status.at("description").html();
    caste.conversion.keepHtml("PROPHECY.convert.label.status", text);
    return status.at("num").number();
  });
  return ranks.reduce((highest, rank) => Math.max(highest, rank), 0);
}

function itemsOf(caste: Part): ItemSource[] {
  const privileges = acquiredIn(caste, "privileges", "annexes").map((privilege) => ({
    type: "prophecyPrivilege",
    name: privilege.at("name").text(),
    system: { description: privilege.at("description").html(), cost: privilege.at("cout").number() },
  }));
  const description = caste.at("system.interdits").html();
  const name = t("PROPHECY.convert.interdicts", { name: caste.at("name").text() });
  return description ? [...privileges, { type: "prophecyInterdict", name, system: { description } }] : privileges;
}

/** With several, the first is the character's, and all give their privileges. */
export function casteFrom(castes: readonly Part[]): { system: JsonObject; items: ItemSource[] } {
  const read = castes.map((caste, index) => {
    const name = caste.at("name").text();
    const words = name.split(/[\s'’()-]+/).map(folded);
    const id = CASTES.find((each) => words.some((word) => word.startsWith(CASTE_STEMS[each])));
    const isExact = id !== undefined && words.length === 1 && index === 0;
    if (!isExact) caste.conversion.keep("PROPHECY.field.caste", name);
    if (!id && index === 0) caste.conversion.guess(phrase("PROPHECY.convert.unknownCaste", { name }));
    for (const [key, label] of Object.entries(TEXTS))
      caste.conversion.keepHtml(label, caste.at(`system.${key}`).html());
    return { caste: id ?? "", casteStatus: statusOf(caste) };
  });
  return { system: read[0] ?? {}, items: castes.flatMap(itemsOf) };
}
