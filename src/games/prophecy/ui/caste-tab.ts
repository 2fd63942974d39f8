import { percent, t } from "../../../core/engine/index.ts";
import { clamp } from "../../../core/rules/index.ts";
import type { ListView, Sheet, SheetTools } from "../../../core/ui/index.ts";
import { casteLabel, sphereLabel } from "../cards/labels.ts";
import { RENOWN_LABEL } from "../cards/renown.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { AdvantageModel, InterdictModel, PrivilegeModel } from "../data/features.ts";
import { MAX_LINK_STAGE, MAX_RENOWN, MAX_STATUS, oddsOfRecognition } from "../rules/standing.ts";
import { advantageList } from "./lists.ts";

export const DRAGON_PATHS = ["dragon.name", "dragon.sphere", "dragon.stage"];

export function casteLists(actor: ProphecyActorModel, tools: SheetTools): ListView[] {
  return [
    tools.list({
      title: "PROPHECY.sheet.privileges",
      type: "prophecyPrivilege",
      items: actor.itemsOf(PrivilegeModel),
      row: ({ gist }) => ({ gist }),
    }),
    tools.list({
      title: "PROPHECY.sheet.interdicts",
      type: "prophecyInterdict",
      items: actor.itemsOf(InterdictModel),
      row: ({ gist }) => ({ gist }),
    }),
  ];
}

function hasDragon({ dragon }: ProphecyActorModel): boolean {
  return dragon.name !== "" || dragon.sphere !== "" || dragon.stage > 0;
}

function hasStanding(actor: ProphecyActorModel): boolean {
  const itemCount = actor.itemsOf(PrivilegeModel).length + actor.itemsOf(InterdictModel).length;
  return actor.casteStatus > 0 || actor.renown > 0 || itemCount > 0 || hasDragon(actor);
}

function dragonBox(actor: ProphecyActorModel, tools: SheetTools): object | undefined {
  if (tools.editing) return { inputs: DRAGON_PATHS.map((path) => tools.input(path)) };
  if (!hasDragon(actor)) return undefined;
  const { name, sphere } = actor.dragon;
  const note = t("PROPHECY.standing.outOf", { max: MAX_LINK_STAGE });
  return {
    identity: [name, sphere && t(sphereLabel(sphere))].filter(Boolean).join(" · "),
    stage: tools.score("dragon.stage", "PROPHECY.field.dragon.stage", { note }),
  };
}

function casteContext(actor: ProphecyActorModel, tools: SheetTools): object {
  // One of Foundry's own effects can take the score past its bounds.
  const odds = oddsOfRecognition(clamp(Math.floor(actor.renown), 0, MAX_RENOWN));
  const statusNote = t("PROPHECY.standing.outOf", { max: MAX_STATUS });
  const [privileges, interdicts] = casteLists(actor, tools);
  return {
    caste: t(casteLabel(actor.caste)),
    status: tools.score("casteStatus", "PROPHECY.field.casteStatus", { note: statusNote }),
    renown: tools.score("renown", RENOWN_LABEL, {
      rollsWith: "renown",
      favouriteName: RENOWN_LABEL,
      note: t("PROPHECY.renown.odds", { odds: percent(odds) }),
    }),
    roll: tools.editable && !tools.editing && { do: "renown", label: "PROPHECY.renown.roll", icon: "fa-dice" },
    dragon: dragonBox(actor, tools),
    privileges,
    interdicts,
    advantages: advantageList(actor, tools),
  };
}

export const casteTab: Sheet<ProphecyActorModel>["tabs"][number] = {
  id: "journal",
  label: "PROPHECY.tab.caste",
  template: "prophecy/caste",
  holdsHistory: true,
  isShown: (actor, tools) =>
    actor.isCharacter || tools.editing || hasStanding(actor) || actor.itemsOf(AdvantageModel).length > 0,
  context: casteContext,
};
