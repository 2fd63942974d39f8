/** A skill's formula in one cell: "CORPS + Effort". */
import { type Compound, t } from "../../../../core/engine/index.ts";
import { type JsonObject, Refusal } from "../../../../core/rules/index.ts";
import { type FormulaMenus, formulaOf } from "../../rules/skills.ts";
import { isPrimary, isTrait, PRIMARY_IDS, scoreLabel, TRAIT_IDS } from "../../rules/traits.ts";

const TERMS = Object.fromEntries(
  [...PRIMARY_IDS, ...TRAIT_IDS, "elusivite" as const].map((id) => [id, scoreLabel(id)]),
);

export const FORMULA: Compound = {
  id: "formula",
  label: "NADIR.columns.formula",
  paths: ["first", "second", "third"],
  sign: /[+/&,]|lusivit/,
  read(text, tools): JsonObject {
    const ids = text.split(/[+/&,]| et | and /).map((term) => tools.choose(term, TERMS));
    const traits = ids.filter(isTrait);
    const [primary] = ids.filter(isPrimary);
    const [first = "", second = "", third = ""] = traits;
    if (ids.length === 1 && ids[0] === "elusivite") return { use: "dodge" };
    if (ids.length === 2 && primary && traits.length === 1) return { first: primary, second: first };
    if (ids.length === 3 && traits.length === 3) return { first, second, third };
    throw new Refusal("NADIR.columns.fix.formula");
  },
  write(system) {
    const labels = formulaOf(system as unknown as FormulaMenus).map((id) => t(scoreLabel(id)));
    return labels.join(" + ");
  },
};
