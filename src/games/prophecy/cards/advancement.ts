import { type AdvancementRules, priceRules, scoreWare, type Ware } from "../../../core/engine/index.ts";
import type { PriceRule } from "../../../core/rules/index.ts";
import { PRIVILEGE_FACTOR } from "../rules/creation-figures.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS } from "../rules/scores.ts";
import { isOfMageCaste, type ProphecyActor } from "./actor.ts";
import type { Skill } from "./items.ts";
import { attributeLabel, characteristicLabel, disciplineLabel, poolLabel, sphereLabel } from "./labels.ts";

const TOP_CHARACTERISTIC = 10;

function usualPrice(kind: string, wording: string, perLevel = 1): PriceRule {
  return { kind, typed: `PROPHECY.advance.usual.${wording}`, terms: [0, perLevel], table: [] };
}

function magicSurcharge(actor: ProphecyActor): string | undefined {
  return isOfMageCaste(actor) ? undefined : "PROPHECY.advance.notMage";
}

function skillWare(skill: Skill): Ware {
  const doubled = skill.otherCaste && !skill.casteSkill ? "PROPHECY.advance.otherCaste" : undefined;
  return scoreWare(skill.specialises ? "specialisation" : "skill", skill, "value", skill.name, { doubled });
}

export const advancement: AdvancementRules<ProphecyActor> = {
  prices: priceRules("prophecy"),
  usualPrices: [
    ...["skill", "discipline", "sphere"].map((kind) => usualPrice(kind, "level")),
    usualPrice("spell", "complexity"),
    usualPrice("privilege", "cost", PRIVILEGE_FACTOR),
  ],
  wares(actor) {
    const magic = { doubled: magicSurcharge(actor) };
    const upToTop = { best: TOP_CHARACTERISTIC };
    return [
      ...actor.skills.map(skillWare),
      ...ATTRIBUTES.map((id) => scoreWare("attribute", actor, `attributes.${id}`, attributeLabel(id))),
      ...CHARACTERISTICS.map((id) =>
        scoreWare("characteristic", actor, `characteristics.${id}`, characteristicLabel(id), upToTop),
      ),
      ...POOLS.map((id) => scoreWare(id, actor, `${id}.max`, poolLabel(id))),
      ...DISCIPLINES.map((id) => scoreWare("discipline", actor, `disciplines.${id}`, disciplineLabel(id), magic)),
      ...SPHERES.map((id) => scoreWare("sphere", actor, `spheres.${id}`, sphereLabel(id), magic)),
      scoreWare("reserve", actor, "boughtReserve", "PROPHECY.field.boughtReserve"),
    ];
  },
  acquisitions: (actor) => [
    { kind: "spell", type: "prophecySpell", listedAt: "complexity", doubled: magicSurcharge(actor) },
    { kind: "privilege", type: "prophecyPrivilege", listedAt: "cost" },
  ],
};
