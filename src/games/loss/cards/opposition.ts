import {
  type AnswerChoice,
  ANYONE,
  type Card,
  cardKind,
  dialogCall,
  type Respondent,
  respondentOffers,
  respondentRows,
  respondentsOf,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import type { Side } from "../rules/opposition.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { whyNoBidding } from "./bidding-gm.ts";
import { costEffect, usedEffects } from "./declaration.ts";
import { duelOf, knowsDuel } from "./duel.ts";
import { exploitOffers } from "./fight/exploit-offers.ts";
import { type Exploit, exploitEffects, exploitNotes, menuOf, picksOn, staleExploitMoves } from "./fight/exploit.ts";
import { harmsOn } from "./fight/harm.ts";
import { effectLabel } from "./labels.ts";
import { sideRules, sideView } from "./opposition-side.ts";
import { OPPOSITION, type OppositionData, RESPONSE, RESPONSE_DIALOG, type SideData } from "./types.ts";

/** Those who give way lose without a roll. The others are settled on their own answers. */
function exploitOf(card: Card<OppositionData>): Exploit | undefined {
  const yielded = respondentsOf(card, RESPONSE).filter(({ passed }) => passed);
  if (yielded.length === 0) return undefined;
  const foes = yielded.map(({ uuid, name }) => ({ uuid, name }));
  return { owner: card.actor, foes, earned: card.data.asEffect, menu: menuOf(card.data), stake: card.data.stake };
}

function subtitleOf({ stake, bidding }: OppositionData): string {
  if (stake) return t(effectLabel(stake));
  return t(bidding ? "LOSS.opposition.bidding" : "LOSS.opposition.title");
}

function resultOf(response: Card<SideData> | undefined, viewer: Viewer): Side | "draw" | "open" | "yielded" {
  if (!response) return "yielded";
  const duel = duelOf(response);
  if (!duel || !knowsDuel(viewer, duel)) return "open";
  return duel.winner ?? "open";
}

/** Over a combat effect, the row follows those of the blow, where a bare "loses" would be unclear. */
function resultText(card: Card<OppositionData>, { uuid, answer }: Respondent<SideData>, viewer: Viewer): string {
  const { stake } = card.data;
  const result = resultOf(answer, viewer);
  if (!stake || result === "open") return t(`LOSS.opposition.result.${result}`);
  if (result === 1 || result === "draw") return t("LOSS.opposition.resists");
  return harmsOn(answer ?? card, uuid, viewer).join(" · ") || t("LOSS.opposition.succumbs");
}

function resistChoice({ actor, name, data }: Card<OppositionData>, world: World, uuid: string): AnswerChoice {
  const { stake, bidding, title, virtue } = data;
  return {
    id: "resist",
    label: phrase("LOSS.opposition.resist"),
    icon: "fa-people-arrows",
    blocked: bidding && uuid !== ANYONE ? whyNoBidding(world, actor, [{ uuid }]) : undefined,
    answer: dialogCall(RESPONSE_DIALOG, { opener: { uuid: actor, name }, stake, bidding, title, virtue }),
  };
}

/** The opening of an active opposition, against one or several opponents. */
export const oppositionCard = cardKind(OPPOSITION, {
  ...sideRules,
  canRetarget: true,
  staleMoves: (card) => staleExploitMoves(card, exploitOf(card)),
  stillStands: ({ data, parent }) => !data.stake || !parent || picksOn(parent).some((effect) => effect === data.stake),

  view: (card, _world, viewer) => ({
    ...sideView(card),
    subtitle: subtitleOf(card.data),
    rows: respondentRows(respondentsOf(card, RESPONSE), viewer, (foe) => ({
      text: resultText(card, foe, viewer),
    })),
    outcome: [...exploitNotes(card, exploitOf(card), viewer), ...betrayalNotes(card)],
  }),

  offers: (card, world) => [
    ...respondentOffers(card, RESPONSE, phrase("LOSS.opposition.yield"), (uuid) => [resistChoice(card, world, uuid)]),
    ...exploitOffers(card, world, exploitOf(card)),
    ...betrayalOffers(card, world),
  ],

  effects: (card) => [
    costEffect(card),
    usedEffects(card.data),
    ...exploitEffects(card, exploitOf(card)),
    ...betrayalEffects(card),
  ],
});
