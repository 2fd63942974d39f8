import { t } from "../../../core/engine/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import { armoursWorn, inUse, shieldHeld, twoHandedInUse } from "../cards/equipment.ts";
import { WEAR_LABEL } from "../cards/fight/wear.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import type { ArmourModel, ShieldModel } from "../data/equipment.ts";
import { HOUSE } from "../rules/house.ts";

/** In play, only what has begun to wear has the button. `idle` says why an item in use does not count. */
function protectionRow(tools: SheetTools, item: ArmourModel, idle: string | false): RowSpec {
  const isIdle = idle !== false && inUse([item]).length > 0;
  return {
    toggles: ["equipped"],
    buttons: tools.editing || item.wear > 0 ? [{ do: "wear", label: WEAR_LABEL }] : [],
    note: isIdle ? idle : undefined,
    muted: isIdle,
  };
}

function armourRow(actor: ProphecyActorModel, tools: SheetTools, armour: ArmourModel): RowSpec {
  const counts = armoursWorn(actor, actor.house(HOUSE)).includes(armour);
  return protectionRow(tools, armour, !counts && t("PROPHECY.arms.oneArmour"));
}

function shieldRow(actor: ProphecyActorModel, tools: SheetTools, shield: ShieldModel): RowSpec {
  const weapon = twoHandedInUse(actor)?.name;
  const whyIdle = weapon === undefined ? t("PROPHECY.arms.oneShield") : t("PROPHECY.arms.handsFull", { weapon });
  const row = protectionRow(tools, shield, shieldHeld(actor) !== shield && whyIdle);
  return { ...row, toggles: ["parries", "equipped"] };
}

/** Weapons, armour and, in edit mode or for whoever has one, shields. */
export function armsLists(actor: ProphecyActorModel, tools: SheetTools): ListView[] {
  const weapons = tools.list({
    title: "PROPHECY.sheet.weapons",
    type: "prophecyWeapon",
    items: actor.weapons,
    row: () => ({ toggles: ["equipped"] }),
  });
  const armours = tools.list({
    title: "PROPHECY.sheet.armours",
    type: "prophecyArmour",
    items: actor.armours,
    row: (armour) => armourRow(actor, tools, armour),
  });
  if (!tools.editing && actor.shields.length === 0) return [weapons, armours];
  const shields = tools.list({
    title: "PROPHECY.sheet.shields",
    type: "prophecyShield",
    items: actor.shields,
    row: (shield) => shieldRow(actor, tools, shield),
  });
  return [weapons, armours, shields];
}
