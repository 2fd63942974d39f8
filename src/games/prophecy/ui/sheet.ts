import { declareAndPost, sendCommand, signed, t } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import type { Click, ScoreView, Sheet, SheetTools } from "../../../core/ui/index.ts";
import { hasPools } from "../cards/actor.ts";
import { MOVE_CIRCLES } from "../cards/commands.ts";
import { encumbranceParts } from "../cards/equipment.ts";
import {
  ageLabel,
  attributeLabel,
  casteLabel,
  characteristicLabel,
  tendencyLabel,
  woundLabel,
} from "../cards/labels.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { HOUSE } from "../rules/house.ts";
import {
  type Attribute,
  ATTRIBUTES,
  CHARACTERISTICS,
  CIRCLES,
  POOLS,
  TENDENCIES,
  usualAttribute,
} from "../rules/scores.ts";
import { type Wound, WOUND_MALUS, WOUND_STEP, WOUNDS } from "../rules/wounds.ts";
import { armsLists } from "./arms-lists.ts";
import { casteTab } from "./caste-tab.ts";
import { gearList, npcSkillList, skillLists, spellList } from "./lists.ts";
import { magicTab } from "./magic-tab.ts";
import { declareRenown } from "./renown-dialog.ts";
import { specialise } from "./specialise.ts";
import { askWear } from "./wear-dialog.ts";

/** A click ticks the boxes up to this one, or clears it and those after it. */
function woundRow(actor: ProphecyActorModel, level: Wound): object {
  const tickedCount = actor.wounds[level];
  const boxes = Array.from({ length: Math.max(actor.boxes[level], tickedCount) }, (_, index) => {
    const ticked = index < tickedCount;
    const countAfterClick = ticked ? index : index + 1;
    return { ticked, by: countAfterClick - tickedCount, label: `${t(woundLabel(level))} ${index + 1}` };
  });
  return { path: `wounds.${level}`, name: t(`PROPHECY.woundShort.${level}`), boxes };
}

function tendencyTriangle(actor: ProphecyActorModel, tools: SheetTools): object[] {
  return TENDENCIES.map((id) => {
    const { value, circles } = actor.tendencies[id];
    const name = t(tendencyLabel(id));
    const input = tools.editing && tools.input(`tendencies.${id}.value`);
    return { id, name, value, circles, input, label: t("PROPHECY.sheet.circlesOf", { name, circles, max: CIRCLES }) };
  });
}

/** Most NPCs lean nowhere. */
function showsTendencies(actor: ProphecyActorModel, tools: SheetTools): boolean {
  const leans = Object.values(actor.tendencies).some(({ value, circles }) => value + circles > 0);
  return actor.house(HOUSE).tendencies && (actor.isCharacter || tools.editing || leans);
}

/** What weighs on the next roll. */
function rollNotes({ malus, help }: ProphecyActorModel): string[] {
  const notes: string[] = [];
  if (malus.value !== 0) notes.push(t("PROPHECY.sheet.malusNow", { malus: signed(malus.value) }));
  if (help > 0) notes.push(t("PROPHECY.sheet.helpNow", { bonus: help }));
  return notes;
}

function headerContext(actor: ProphecyActorModel, tools: SheetTools): object {
  const age = t(ageLabel(actor.age));
  const showsPools = !tools.editing && (actor.isCharacter || hasPools(actor));
  return {
    origin: actor.caste ? `${t(casteLabel(actor.caste))} · ${age}` : age,
    inputs: tools.editing && ["caste", "age", "mastery.max", "luck.max"].map((path) => tools.input(path)),
    pools: showsPools && POOLS.map((id) => ({ id, ...tools.pool(`${id}.value`) })),
    states: rollNotes(actor),
    wounds: WOUNDS.map((level) => woundRow(actor, level)),
    tendencies: showsTendencies(actor, tools) && tendencyTriangle(actor, tools),
  };
}

function attributeBox(tools: SheetTools, attribute: Attribute): object {
  return {
    attribute: tools.score(`attributes.${attribute}`, attributeLabel(attribute), { ref: attribute }),
    characteristics: CHARACTERISTICS.filter((id) => usualAttribute(id) === attribute).map((id) =>
      tools.score(`characteristics.${id}`, characteristicLabel(id), { ref: id }),
    ),
  };
}

function scoresContext(actor: ProphecyActorModel, tools: SheetTools): object {
  const columns = ATTRIBUTES.map((attribute) => ({
    ...attributeBox(tools, attribute),
    lists: tools.inUse(skillLists(actor, tools, attribute)),
  }));
  return { columns };
}

/** Only for whoever has some. It says so while the table lets it hinder nothing. */
function encumbranceScores(actor: ProphecyActorModel, tools: SheetTools): ScoreView[] {
  const parts = encumbranceParts(actor);
  if (parts.length === 0) return [];
  const note = actor.house(HOUSE).encumbered.length === 0 ? t("PROPHECY.arms.hindersNothing") : undefined;
  const score = tools.derived({ id: "encumbrance", value: sumOf(parts), parts }, "PROPHECY.field.encumbrance", {
    note,
  });
  return [{ ...score, input: undefined }];
}

function fightingNumbers(actor: ProphecyActorModel, tools: SheetTools): object {
  return {
    numbers: [
      tools.derived(actor.actions, "PROPHECY.sheet.actions"),
      tools.derived(actor.armour, "PROPHECY.sheet.armour"),
      ...encumbranceScores(actor, tools),
      tools.derived(actor.malus, "PROPHECY.sheet.malus"),
    ],
    help: tools.pool("help"),
    boxes: WOUNDS.map((level, index) => {
      const band = { from: index * WOUND_STEP + 1, to: (index + 1) * WOUND_STEP, malus: WOUND_MALUS[level] };
      const note = t(level === "death" ? "PROPHECY.sheet.lastBand" : "PROPHECY.sheet.band", band);
      return tools.derived(actor.boxesAt(level), woundLabel(level), { note });
    }),
  };
}

function combatContext(actor: ProphecyActorModel, tools: SheetTools): object {
  return { lists: armsLists(actor, tools), gear: gearList(actor, tools), ...fightingNumbers(actor, tools) };
}

/** All that an NPC fights with and carries. In play, an empty list of armour or spells is left out. */
function npcContext(actor: ProphecyActorModel, tools: SheetTools): object {
  const [weapons, ...others] = [...armsLists(actor, tools), spellList(actor, tools)];
  return {
    columns: ATTRIBUTES.map((attribute) => attributeBox(tools, attribute)),
    lists: [weapons, ...tools.inUse(others)],
    gear: gearList(actor, tools),
    skills: npcSkillList(actor, tools),
    ...fightingNumbers(actor, tools),
  };
}

async function moveCircles(actor: ProphecyActorModel, { client, data }: Click): Promise<void> {
  const tendency = TENDENCIES.find((id) => id === data.tendency);
  if (tendency) await sendCommand(client, actor, MOVE_CIRCLES, { tendency, by: Number(data.by) });
}

export const characterSheet: Sheet<ProphecyActorModel> = {
  header: { template: "prophecy/header", context: headerContext },
  tabs: [
    { id: "scores", label: "QUATUOR.tab.main", template: "prophecy/scores", context: scoresContext },
    {
      id: "combat",
      label: "QUATUOR.tab.combat",
      template: "prophecy/combat",
      holdsEffects: true,
      fitsWindow: true,
      context: combatContext,
    },
    magicTab,
    casteTab,
  ],
  actions: {
    circles: moveCircles,
    renown: (actor, { client, skipDialog }) =>
      declareAndPost(client, actor, (live, roller) => declareRenown(live, roller, skipDialog)),
    specialise: (actor, { client, item }) => specialise(client, actor, item?.id ?? ""),
    wear: (actor, { client, item }) => askWear(client, actor, item?.id ?? ""),
  },
};

export const npcSheet: Sheet<ProphecyActorModel> = {
  ...characterSheet,
  tabs: [
    { id: "combat", label: "QUATUOR.tab.main", template: "prophecy/npc", holdsEffects: true, context: npcContext },
    magicTab,
    casteTab,
  ],
};
