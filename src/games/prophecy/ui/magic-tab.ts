import type { Sheet, SheetTools } from "../../../core/ui/index.ts";
import { disciplineLabel, sphereLabel } from "../cards/labels.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { SpellModel } from "../data/spell.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { spellList } from "./lists.ts";

/** In play, only the spheres that have a reserve. */
function sphereRows(actor: ProphecyActorModel, tools: SheetTools): object[] {
  const rows = SPHERES.map((id) => ({
    score: tools.score(`spheres.${id}`, sphereLabel(id)),
    pool: !tools.editing && tools.pool(`reserves.${id}`),
  }));
  return rows.filter(({ pool }) => !pool || pool.max !== "0");
}

function magicContext(actor: ProphecyActorModel, tools: SheetTools): object {
  return {
    disciplines: DISCIPLINES.map((id) => tools.score(`disciplines.${id}`, disciplineLabel(id))),
    spheres: sphereRows(actor, tools),
    general: tools.pool("reserves.general"),
    bought: tools.editing && tools.score("boughtReserve", "PROPHECY.field.boughtReserve"),
    spells: spellList(actor, tools),
  };
}

/** An NPC's spells are also beside its weapons. */
function hasMagic(actor: ProphecyActorModel): boolean {
  return actor.isMage || (actor.isCharacter && (actor.caste === "mage" || actor.itemsOf(SpellModel).length > 0));
}

export const magicTab: Sheet<ProphecyActorModel>["tabs"][number] = {
  id: "magic",
  label: "PROPHECY.sheet.magic",
  template: "prophecy/magic",
  isShown: (actor, tools) => tools.editing || hasMagic(actor),
  fitsWindow: true,
  context: magicContext,
};
