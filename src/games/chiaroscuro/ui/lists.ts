import { sumInWords, t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/sheets/tools.ts";
import type { Being } from "../data/actor.ts";
import { Armour, Gear, Potion, Weapon } from "../data/gear.ts";
import { Arcane, type Lore, Mystere, Power } from "../data/lore.ts";
import { Skill } from "../data/skill.ts";
import { diceCount } from "../rules/test.ts";

export function skillList(being: Being, tools: SheetTools): ListView {
  const row = ({ rank, characteristic }: Skill): RowSpec => {
    const parts = being.partsFor(characteristic);
    const value = withBonus(`${diceCount(rank)}d6`, sumOf(parts))
      .replaceAll(" ", "")
      .replace("-", "−");
    return {
      value,
      sum: sumInWords(parts),
      muted: rank === 0,
      inputs: ["characteristic", "rank"],
      ...(tools.editing && { note: "" }),
    };
  };
  return tools.list({ title: "CHIAROSCURO.list.skills", type: "chiaroscuroSkill", items: being.itemsOf(Skill), row });
}

export function weaponList(being: Being, tools: SheetTools): ListView {
  const row = (): RowSpec => ({ buttons: [{ do: "damage", label: "QUATUOR.damage.title" }] });
  return tools.list({
    title: "CHIAROSCURO.list.weapons",
    type: "chiaroscuroWeapon",
    items: being.itemsOf(Weapon),
    row,
  });
}

function stockRow({ quantity }: Gear | Potion, tools: SheetTools): RowSpec {
  return { value: tools.editing ? "" : `×${quantity}`, muted: quantity === 0, inputs: ["quantity"] };
}

export function gearLists(being: Being, tools: SheetTools): ListView[] {
  const potionRow = (potion: Potion): RowSpec => {
    const blocked = potion.quantity === 0 ? "CHIAROSCURO.refuse.noPotion" : undefined;
    const buttons = [
      { do: "drink", label: "CHIAROSCURO.potion.drink", blocked },
      { do: "give", label: "CHIAROSCURO.potion.give", blocked },
      { do: "brew", label: "CHIAROSCURO.potion.brew" },
    ];
    return { ...stockRow(potion, tools), buttons };
  };
  const armourRow = ({ worn }: Armour): RowSpec => ({ muted: !worn, toggles: ["worn"] });
  return [
    tools.list({
      title: "CHIAROSCURO.list.armours",
      type: "chiaroscuroArmour",
      items: being.itemsOf(Armour),
      row: armourRow,
    }),
    tools.list({
      title: "CHIAROSCURO.list.potions",
      type: "chiaroscuroPotion",
      items: being.itemsOf(Potion),
      row: potionRow,
    }),
    tools.list({
      title: "CHIAROSCURO.list.gear",
      type: "chiaroscuroGear",
      items: being.itemsOf(Gear),
      row: (gear) => stockRow(gear, tools),
    }),
  ];
}

export function loreLists(being: Being, tools: SheetTools): ListView[] {
  const row = (lore: Lore): RowSpec => {
    const { learnt, bought } = lore;
    const note = [!learnt && t("CHIAROSCURO.learning.notYet"), ...lore.facts(), lore.gist].filter(Boolean).join(" · ");
    const next = bought
      ? { do: "learn", label: "CHIAROSCURO.learning.roll" }
      : { do: "study", label: "CHIAROSCURO.learning.study" };
    return { note, muted: !learnt, inputs: ["learnt"], buttons: learnt || tools.editing ? [] : [next] };
  };
  // What is written down at creation, or for an NPC, is known already.
  const preset = { learnt: being.creating || !being.isCharacter };
  return [
    tools.list({
      title: "CHIAROSCURO.list.arcanes",
      type: "chiaroscuroArcane",
      items: being.itemsOf(Arcane),
      preset,
      row,
    }),
    tools.list({
      title: "CHIAROSCURO.list.mysteres",
      type: "chiaroscuroMystere",
      items: being.itemsOf(Mystere),
      preset,
      row,
    }),
    tools.list({
      title: "CHIAROSCURO.list.powers",
      type: "chiaroscuroPower",
      items: being.itemsOf(Power),
      preset,
      row,
    }),
  ];
}
