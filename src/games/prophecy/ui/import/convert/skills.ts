import { type ItemSource, t } from "../../../../../core/engine/index.ts";
import { folded, sum } from "../../../../../core/rules/index.ts";
import { FAMILIES, type Family, FAMILY_ATTRIBUTES } from "../../../rules/scores.ts";
import type { Changes } from "./changes.ts";
import { FAMILY_PATHS, idFor, SKILL_KEYS } from "./names.ts";
import type { Part } from "./part.ts";
import { totalOf } from "./scores.ts";

/** One line of their sheet. Some skills have several, one for each craft or art. */
interface Line {
  family: Family;
  key: string;
  isFirst: boolean;
  part: Part;
}

function linesOf(system: Part): Line[] {
  return FAMILIES.flatMap((family) => {
    const skills = system.at("competences").expected(FAMILY_PATHS[family]).entries();
    return skills.flatMap(([key, lines]) =>
      lines
        .entries()
        .filter(([, part]) => part.isObject)
        .map(([index, part]) => ({ family, key, isFirst: index === "0", part })),
    );
  });
}

/** The stored `mod` is never used: effects on skills are kept apart. */
function valueOf({ family, key, part }: Line, changes: Changes): number {
  part.skip("data.mod", "total", "raw", "domain", "custom");
  const bonus = `system.bonuscompetences.${FAMILY_PATHS[family]}.${key}`;
  const terms = [totalOf(part, changes, 0, ["base", "evo", "temp"]), changes.applyTo(`${bonus}.add`, 0) ?? 0];
  const override = changes.applyTo(`${bonus}.surcharge`, 0) ?? 0;
  return override === 0 ? Math.max(sum(terms), 0) : override;
}

function specialisationsOf({ part }: Line, skill: ItemSource, changes: Changes): ItemSource[] {
  const { slug, family = "", attribute = "" } = skill.system;
  const specialises = typeof slug === "string" && slug !== "" ? slug : skill.name;
  return part
    .at("specialization")
    .parts()
    .flatMap((each) => {
      const label = each.at("label").text();
      const value = totalOf(each, changes);
      if (label === "" && value === 0) return [];
      const name = label ? `${skill.name} (${label})` : t("PROPHECY.specialisation.of", { name: skill.name });
      return [{ ...skill, name, system: { value, family, attribute, specialises } }];
    });
}

/** Every skill that a new character has, at the file's scores, and the file's own skills and specialisations. */
export function skillsOf(system: Part, changes: Changes): ItemSource[] {
  const { starters } = system.conversion.context;
  const unused = new Set(starters);
  const skills = linesOf(system).flatMap((line) => {
    const { family, key, isFirst, part } = line;
    const slug = idFor(SKILL_KEYS, key);
    const label = part.at("label").text();
    const field = part.at("sublabel").text();
    const usual = starters.find((each) => (slug ? each.system.slug === slug : folded(each.name) === folded(label)));
    const baseName = usual?.name ?? (label || (/^z\d+$/.test(key) ? "" : key));
    const isUsual = usual !== undefined && isFirst && unused.delete(usual);
    const value = valueOf(line, changes);
    const own = { ...usual?.system, slug: "", family, attribute: FAMILY_ATTRIBUTES[family] };
    const skill: ItemSource = {
      type: "prophecySkill",
      ...usual,
      name: field ? `${baseName} (${field})` : baseName,
      system: isUsual && usual.system.slug ? { ...usual.system, value } : { ...own, value },
    };
    const specialisations = specialisationsOf(line, skill, changes);
    const isBlankLine = !isUsual && value === 0 && field === "" && (slug !== undefined || label === "");
    return isBlankLine && specialisations.length === 0 ? [] : [skill, ...specialisations];
  });
  return [...skills, ...unused];
}
