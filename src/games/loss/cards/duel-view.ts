import {
  type CardRow,
  type CardView,
  displayText,
  numeral,
  percent,
  t,
  type Viewer,
} from "../../../core/engine/index.ts";
import { oppositionOdds, type Pair, type Side, SIDES } from "../rules/opposition.ts";
import { bonusOf, odds } from "../rules/test.ts";
import { testOf } from "./declaration.ts";
import { type Duel, finalTest } from "./duel.ts";

function isUnrolled({ totals }: Duel): boolean {
  return totals.every((total) => total === null);
}

/** Each side's chance to win, before any die and for a viewer who sees the scores of both. */
function winningOdds(duel: Duel, viewer: Viewer): Pair<number> | undefined {
  if (!isUnrolled(duel) || !duel.sides.every(({ actor }) => viewer.seesScores(actor))) return undefined;
  const bonusFor = (side: Side): number => bonusOf(testOf(finalTest(duel, side)));
  return oppositionOdds(duel.bids, [bonusFor(0), bonusFor(1)]);
}

/** Each side's total once rolled and, until then, its odds at the present bid. */
function sideRows(duel: Duel, viewer: Viewer): CardRow[] {
  const { sides, bids, totals, winner } = duel;
  const wins = winningOdds(duel, viewer);
  return SIDES.map((side) => {
    const total = totals[side];
    const facts: string[] = [];
    if (total !== null) {
      facts.push(numeral(total));
    } else if (winner === null && bids.target !== null && viewer.seesScores(sides[side].actor)) {
      facts.push(t("LOSS.opposition.meets", { odds: percent(odds(testOf(finalTest(duel, side)))) }));
    }
    if (wins) facts.push(t("LOSS.opposition.wins", { odds: percent(wins[side]) }));
    const row = { name: displayText(sides[side].name), text: facts.join(" · ") };
    return winner === side ? { ...row, tone: "success" } : row;
  });
}

/** Who has won or, until then, who is awaited. */
function statusText(duel: Duel): string {
  const { sides, bids, winner } = duel;
  if (winner === "draw") return t("LOSS.opposition.draw");
  if (winner !== null) return t("LOSS.opposition.winner", { name: sides[winner].name });
  if (bids.speaker !== null) return t("LOSS.opposition.turn", { name: sides[bids.speaker].name });
  if (bids.first !== null && isUnrolled(duel)) return t("LOSS.opposition.first", { name: sides[bids.first].name });
  return t("LOSS.opposition.rolls");
}

export function duelView(duel: Duel, viewer: Viewer): Partial<CardView> {
  const { sides, bids, winner } = duel;
  const [opening] = sides;
  const hasWinner = winner !== null && winner !== "draw";
  const bidsLabel = t("LOSS.opposition.bids", { count: bids.bids });
  return {
    subtitle: t("LOSS.opposition.versus", { name: opening.name, title: opening.data.title }),
    target: bids.target === null ? undefined : { label: bidsLabel, value: bids.target },
    verdict: { tone: hasWinner ? "success" : "neutral", text: statusText(duel) },
    rows: sideRows(duel, viewer),
  };
}
