import { signed, t } from "../../../core/foundry/i18n.ts";
import { perform } from "../../../core/play.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { Sheet } from "../../../core/sheets/types.ts";
import { ageLabel, casteLabel, characteristicLabel, type Hero, tendencyLabel, woundLabel } from "../data/actor.ts";
import { attributeLabel } from "../data/items.ts";
import { house } from "../house.ts";
import { ATTRIBUTES, CHARACTERISTICS, CIRCLES, POOLS, TENDENCIES, usualAttribute } from "../rules/scores.ts";
import { WOUND_MALUS, WOUND_STEP, WOUNDS } from "../rules/wounds.ts";
import { armsLists, belongingLists, skillLists } from "./lists.ts";

/** A click ticks the boxes up to this one, or clears it and those after it. */
function woundTrack(hero: Hero): object[] {
  const { boxes, wounds } = hero;
  return WOUNDS.map((level) => ({
    path: `wounds.${level}`,
    name: t(`PROPHECY.woundShort.${level}`),
    boxes: Array.from({ length: Math.max(boxes[level], wounds[level]) }, (_, index) => {
      const ticked = index < wounds[level];
      return { ticked, by: index + Number(!ticked) - wounds[level], label: `${t(woundLabel(level))} ${index + 1}` };
    }),
  }));
}

function header(hero: Hero, tools: SheetTools): object {
  const { editing } = tools;
  const hasPools = editing || hero.isCharacter || hero.mastery.max + hero.luck.max > 0;
  const tendencies = TENDENCIES.map((id) => {
    const { value, circles } = hero.tendencies[id];
    const name = t(tendencyLabel(id));
    const input = editing && tools.input(`tendencies.${id}.value`);
    return { id, name, value, circles, input, label: t("PROPHECY.sheet.circlesOf", { name, circles, max: CIRCLES }) };
  });
  return {
    origin: [hero.caste && t(casteLabel(hero.caste)), t(ageLabel(hero.age))].filter(Boolean).join(" · "),
    inputs: editing && ["caste", "age", "mastery.max", "luck.max"].map((path) => tools.input(path)),
    pools: hasPools && !editing && POOLS.map((id) => ({ id, ...tools.pool(`${id}.value`) })),
    states: [
      hero.malus.value !== 0 && t("PROPHECY.sheet.malusNow", { malus: signed(hero.malus.value) }),
      hero.help > 0 && t("PROPHECY.sheet.helpNow", { bonus: hero.help }),
    ].filter(Boolean),
    wounds: woundTrack(hero),
    tendencies: house.current().tendencies && tendencies,
  };
}

function scores(hero: Hero, tools: SheetTools): object {
  const columns = ATTRIBUTES.map((ref) => ({
    attribute: tools.score(`attributes.${ref}`, attributeLabel(ref), { ref }),
    characteristics: CHARACTERISTICS.filter((id) => usualAttribute(id) === ref).map((id) =>
      tools.score(`characteristics.${id}`, characteristicLabel(id), { ref: id }),
    ),
    lists: skillLists(hero, tools, ref).filter(({ rows }) => tools.editing || rows.length > 0),
  }));
  return { columns };
}

function combat(hero: Hero, tools: SheetTools): object {
  return {
    lists: armsLists(hero, tools),
    numbers: [
      tools.derived(hero.actions, "PROPHECY.sheet.actions"),
      tools.derived(hero.armour, "PROPHECY.sheet.armour"),
      tools.derived(hero.malus, "PROPHECY.sheet.malus"),
    ],
    help: tools.pool("help"),
    boxes: WOUNDS.map((level, index) => {
      const band = { from: index * WOUND_STEP + 1, to: (index + 1) * WOUND_STEP, malus: WOUND_MALUS[level] };
      const note = t(level === "death" ? "PROPHECY.sheet.lastBand" : "PROPHECY.sheet.band", band);
      return tools.derived(hero.boxesAt(level), woundLabel(level), { note });
    }),
  };
}

export const sheet: Sheet<Hero> = {
  width: 880,
  height: 720,
  header: { template: "prophecy/header", context: header },
  tabs: [
    { id: "scores", label: "PROPHECY.sheet.skills", template: "prophecy/scores", context: scores },
    { id: "combat", label: "PROPHECY.family.combat", template: "prophecy/combat", context: combat },
    {
      id: "belongings",
      label: "PROPHECY.sheet.belongings",
      context: (hero, tools) => ({ lists: belongingLists(hero, tools) }),
    },
  ],
  actions: {
    circles: ({ parent }, { data }) =>
      perform(parent, "circles", { tendency: data.tendency ?? "", by: Number(data.by) }),
  },
};
