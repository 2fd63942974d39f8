import { bonusesFor, phraseText, sumInWords, t, withBonus } from "../../../core/engine/index.ts";
import { type Phrase, sumOf } from "../../../core/rules/index.ts";
import type { ListView, RowSpec, SheetButton, SheetTools } from "../../../core/ui/index.ts";
import { rollParts } from "../cards/actor.ts";
import type { EquipmentData } from "../cards/items.ts";
import { testSubject } from "../cards/subjects.ts";
import { whyCannotBrew, whyCannotLearn } from "../cards/waits.ts";
import type { ChiaroscuroActorModel } from "../data/actor.ts";
import { ArmourModel, GearModel, PotionModel, WeaponModel } from "../data/equipment.ts";
import { ArcaneModel, type LoreModel, MystereModel, PowerModel } from "../data/lore.ts";
import { SkillModel } from "../data/skill.ts";
import { diceCount } from "../rules/test.ts";

function skillRow(actor: ChiaroscuroActorModel, { id, rank, characteristic }: SkillModel, tools: SheetTools): RowSpec {
  const bonuses = bonusesFor(actor, testSubject(characteristic, id, {}));
  const parts = [...rollParts(actor, characteristic), ...bonuses.parts];
  const formula = withBonus(`${diceCount(rank)}d6`, sumOf(parts));
  return {
    value: formula.replaceAll(" ", "").replace("-", "−"),
    sum: sumInWords(parts),
    muted: rank === 0,
    inputs: ["characteristic", "rank"],
    // The inputs already say what the facts would.
    note: tools.editing ? "" : undefined,
  };
}

export function skillList(actor: ChiaroscuroActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "CHIAROSCURO.list.skills",
    type: "chiaroscuroSkill",
    items: actor.itemsOf(SkillModel),
    row: (skill) => skillRow(actor, skill, tools),
  });
}

function glyphButtons({ glyphs }: EquipmentData, { editing }: SheetTools): SheetButton[] {
  return editing && glyphs.length > 0 ? [{ do: "eraseGlyph", label: "CHIAROSCURO.glyph.erase" }] : [];
}

export function weaponList(actor: ChiaroscuroActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "CHIAROSCURO.list.weapons",
    type: "chiaroscuroWeapon",
    items: actor.itemsOf(WeaponModel),
    row: (weapon) => ({ buttons: [{ do: "damage", label: "QUATUOR.damage.title" }, ...glyphButtons(weapon, tools)] }),
  });
}

function stockRow({ quantity }: GearModel | PotionModel, tools: SheetTools): RowSpec {
  return { value: tools.editing ? "" : `×${quantity}`, muted: quantity === 0, inputs: ["quantity"] };
}

/** A button that may have to wait. The GM then gets a second one, to waive the wait. */
function buttonsWithWait(button: SheetButton, wait: Phrase | undefined, { client }: SheetTools): SheetButton[] {
  if (!wait) return [button];
  const waiting = { ...button, blocked: phraseText(wait) };
  return client.user.isGM ? [waiting, { do: "waiveWait", label: "CHIAROSCURO.wait.waive" }] : [waiting];
}

function potionRow(actor: ChiaroscuroActorModel, potion: PotionModel, tools: SheetTools): RowSpec {
  const blocked = potion.quantity === 0 ? "CHIAROSCURO.refuse.noPotion" : undefined;
  const wait = whyCannotBrew(tools.client.world, actor);
  const buttons = [
    { do: "drink", label: "CHIAROSCURO.potion.drink", blocked },
    { do: "give", label: "CHIAROSCURO.potion.give", blocked },
    ...buttonsWithWait({ do: "brew", label: "CHIAROSCURO.potion.brew" }, wait, tools),
  ];
  return { ...stockRow(potion, tools), buttons };
}

export function armourList(actor: ChiaroscuroActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "CHIAROSCURO.list.armours",
    type: "chiaroscuroArmour",
    items: actor.itemsOf(ArmourModel),
    row: (armour) => ({ muted: !armour.worn, toggles: ["worn"], buttons: glyphButtons(armour, tools) }),
  });
}

export function potionList(actor: ChiaroscuroActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "CHIAROSCURO.list.potions",
    type: "chiaroscuroPotion",
    items: actor.itemsOf(PotionModel),
    row: (potion) => potionRow(actor, potion, tools),
  });
}

export function gearList(actor: ChiaroscuroActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "CHIAROSCURO.list.gear",
    type: "chiaroscuroGear",
    items: actor.itemsOf(GearModel),
    row: (gear) => ({ ...stockRow(gear, tools), buttons: glyphButtons(gear, tools) }),
  });
}

export function gearLists(actor: ChiaroscuroActorModel, tools: SheetTools): ListView[] {
  return [armourList(actor, tools), potionList(actor, tools), gearList(actor, tools)];
}

function loreRow(lore: LoreModel, tools: SheetTools): RowSpec {
  const { learnt, bought } = lore;
  const status = learnt ? "" : t("CHIAROSCURO.learning.notYet");
  const wait = whyCannotLearn(tools.client.world, lore);
  const nextSteps = bought
    ? buttonsWithWait({ do: "learn", label: "CHIAROSCURO.learning.roll" }, wait, tools)
    : [{ do: "advance", label: "CHIAROSCURO.learning.study" }];
  return {
    note: [status, ...lore.facts()].filter(Boolean).join(" · "),
    gist: lore.gist,
    muted: !learnt,
    inputs: ["learnt"],
    buttons: learnt || tools.editing ? [] : nextSteps,
  };
}

function loreList(
  actor: ChiaroscuroActorModel,
  tools: SheetTools,
  title: string,
  type: string,
  items: LoreModel[],
): ListView {
  // What is written down at creation, or for an NPC, is known already.
  const imposed = { learnt: actor.creating || !actor.isCharacter };
  return tools.list({ title, type, items, imposed, row: (lore) => loreRow(lore, tools) });
}

export function loreLists(actor: ChiaroscuroActorModel, tools: SheetTools): ListView[] {
  return [
    loreList(actor, tools, "CHIAROSCURO.list.arcanes", "chiaroscuroArcane", actor.itemsOf(ArcaneModel)),
    loreList(actor, tools, "CHIAROSCURO.list.mysteres", "chiaroscuroMystere", actor.itemsOf(MystereModel)),
    loreList(actor, tools, "CHIAROSCURO.list.powers", "chiaroscuroPower", actor.itemsOf(PowerModel)),
  ];
}
