import { flag, optional, text } from "../../rules/fields.ts";
import { folded } from "../../rules/input.ts";
import { phrase, Refusal } from "../../rules/refusal.ts";
import { type Card, cardType } from "../cards/card.ts";
import { respondentOffers, respondentRows, respondentsOf } from "../cards/contest.ts";
import { type CardKind, cardKind } from "../cards/kind.ts";
import { dialogCall, type DialogType, dialogType } from "../cards/offer.ts";
import type { CardRow, CardView } from "../cards/view.ts";
import type { GameLogic, TestRules } from "../game.ts";
import { displayText, numeral, t } from "../text.ts";

export interface RollRequest {
  game: string;
  /** What to roll; blank lets each player choose. */
  ref: string;
  label: string;
  difficulty: number | null;
  hidden: boolean;
  blind: boolean;
}

export const ROLL_REQUEST = cardType<RollRequest>("request", {
  game: text(),
  ref: text(),
  label: text(),
  difficulty: optional(),
  hidden: flag(),
  blind: flag(),
});

/** The dialog in which a player answers a request. Each game has one, since it posts that game's test. */
export function requestDialogOf(game: GameLogic): DialogType<RollRequest> {
  return dialogType<RollRequest>(`${game.id}Request`, game.test.kind.type);
}

/** With the maluses that a game adds to it, unless they would tell of an NPC's wounds. */
function difficultyFaced(test: TestRules, answer: Card, { target }: CardView): number | null {
  const declared = test.difficultyOf(answer.data);
  const isRaisedInPublic = target?.label === t(test.difficultyLabel) && !target.private && !answer.npc;
  return declared !== null && isRaisedInPublic ? target.value : declared;
}

/** How an answer went and, when it is not quite what was asked, what it was. */
function resultOf(request: RollRequest, test: TestRules, answer: Card, view: CardView): Omit<CardRow, "name"> {
  const { title, total, verdict } = view;
  const facts: string[] = [];
  if (folded(title) !== folded(displayText(request.label))) facts.push(title);
  const difficulty = difficultyFaced(test, answer, view);
  if (!request.hidden && difficulty !== null && difficulty !== (request.difficulty ?? 0)) {
    facts.push(`${t(test.difficultyLabel)} ${numeral(difficulty)}`);
  }
  if (total !== undefined) facts.push(numeral(total));
  if (verdict) facts.push(verdict.text);
  return { text: facts.join(" · "), tone: verdict?.tone ?? "neutral" };
}

function secrecyNotes({ hidden, blind }: RollRequest): string[] {
  const notes: string[] = [];
  if (hidden) notes.push(t("QUATUOR.request.hidden"));
  if (blind) notes.push(t("QUATUOR.request.blind"));
  return notes;
}

/** The GM asks some characters for a roll in one of these games, and the card gathers their answers. */
export function requestKind(games: readonly GameLogic[]): CardKind<RollRequest> {
  function gameOf(request: RollRequest): GameLogic {
    const game = games.find(({ id }) => id === request.game);
    if (!game) throw new Refusal("QUATUOR.refuse.malformed");
    return game;
  }

  return cardKind(ROLL_REQUEST, {
    view(card, world, viewer) {
      const { ref, label, difficulty, hidden } = card.data;
      const { test } = gameOf(card.data);
      const { kind, difficultyLabel } = test;
      const showsDifficulty = difficulty !== null && difficulty !== 0 && (!hidden || viewer.user.isGM);
      return {
        title: ref ? displayText(label) : t("QUATUOR.request.title"),
        subtitle: ref ? t("QUATUOR.request.title") : displayText(label),
        declared: secrecyNotes(card.data),
        target: showsDifficulty ? { label: t(difficultyLabel), value: difficulty } : undefined,
        rows: respondentRows(respondentsOf(card, kind.type), viewer, ({ answer }) =>
          answer
            ? resultOf(card.data, test, answer, kind.view(answer, world, viewer))
            : { text: t("QUATUOR.request.declined") },
        ),
      };
    },
    checkAnswer({ data: request }, answer) {
      const isAsked =
        request.difficulty === null || gameOf(request).test.difficultyOf(answer.data) === request.difficulty;
      if (!isAsked) throw new Refusal("QUATUOR.request.fixed");
    },
    offers(card) {
      const dialog = requestDialogOf(gameOf(card.data));
      const roll = {
        id: "roll",
        label: phrase("QUATUOR.dialog.roll"),
        icon: "fa-dice",
        // The dialog refuses by itself what cannot be rolled while helpless.
        needsToAct: false,
        answer: dialogCall(dialog, card.data),
      };
      return respondentOffers(card, dialog.posts, phrase("QUATUOR.request.decline"), () => [roll]);
    },
  });
}
