import {
  type Card,
  type CardRow,
  type CardView,
  respondentRows,
  signed,
  t,
  type Viewer,
} from "../../../../core/engine/index.ts";
import { againstBase, type Blow, blowsOf } from "./blows.ts";
import { costTexts, type RollView, rollView } from "../roll-view.ts";
import type { AttackData } from "../types.ts";
import { woundTexts } from "./wounding.ts";

function stateText({ state, answer }: Blow): string {
  if (state !== "stopped") return t(`NADIR.card.${state}`);
  return t(answer?.data.reaction === "parry" ? "NADIR.card.parried" : "NADIR.card.dodged");
}

function blowRow(card: Card<AttackData>, blow: Blow, viewer: Viewer): Omit<CardRow, "name"> {
  const { uuid, state, passiveBase } = blow;
  const texts: string[] = [];
  if (passiveBase !== undefined) {
    texts.push(t(viewer.seesScores(uuid) ? "NADIR.card.passiveAt" : "NADIR.card.passive", { base: passiveBase }));
  }
  texts.push(stateText(blow), ...woundTexts(card, uuid, viewer));
  const landed = state === "waiting" ? undefined : state === "landed";
  return { text: texts.join(" · "), tone: landed ? "failure" : "neutral", landed };
}

/** The roll against the threshold that all its targets share. Where they differ, only the rows give a verdict. */
function sharedRollView(card: Card<AttackData>, blows: readonly Blow[], viewer: Viewer): RollView {
  const [first] = blows;
  const isShared = blows.every(({ passiveBase }) => passiveBase === first?.passiveBase);
  if (isShared && first?.passiveBase !== undefined) {
    return rollView({ ...card, data: againstBase(card.data, first.passiveBase) }, viewer, first.uuid);
  }
  const view = rollView(card, viewer);
  if (isShared) return view;
  const usesOwnThreshold = blows.some(({ passiveBase }) => passiveBase === undefined);
  return { ...view, verdict: undefined, target: usesOwnThreshold ? view.target : undefined };
}

/** "Rage: +1 to the levels dealt" */
export function damageTexts({ damageBonuses }: AttackData): string[] {
  return damageBonuses.parts.map(({ label, value }) =>
    t("NADIR.card.damageBonus", { name: label, value: signed(value) }),
  );
}

export function attackView(card: Card<AttackData>, viewer: Viewer): CardView {
  const blows = blowsOf(card);
  const view = sharedRollView(card, blows, viewer);
  const seesAttacker = !card.npc || viewer.seesScores(card.actor);
  return {
    ...view,
    subtitle: t("NADIR.card.attack", { levels: t("NADIR.wounds.levels", { count: card.data.damage }) }),
    declared: [...costTexts(card), ...view.declared, ...(seesAttacker ? damageTexts(card.data) : [])],
    rows: respondentRows(blows, viewer, (blow) => blowRow(card, blow, viewer)),
  };
}
