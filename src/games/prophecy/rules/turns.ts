import { type Fighter, type Mark, phrase, type TurnRow } from "../../../core/rules/index.ts";

/** One `initiative` mark holds the rank of one action; each of the others uses the highest left. */
export const MARKS = { initiative: "initiative", action: "action", dodge: "dodge", parry: "parry" } as const;

/** What the tracker says of an action, by the mark that used it. */
const USES: Record<string, string> = {
  [MARKS.action]: "PROPHECY.turn.action",
  [MARKS.dodge]: "PROPHECY.turn.dodged",
  [MARKS.parry]: "PROPHECY.turn.parried",
};

/** The note on the `initiative` marks of a roll whose actions below 0 are lost. */
export const LOSES_LATE_ACTIONS = "losesLate";

/** The Coordination + Perception that gives each action after the first. */
const ACTION_STEPS = [6, 10, 14, 17];

export function actionCount(coordination: number, perception: number): number {
  return 1 + ACTION_STEPS.filter((step) => coordination + perception >= step).length;
}

/** The rank of each action, highest first. */
export function initiative(faces: readonly number[], malus: number, weapon: number): number[] {
  return faces.map((face) => face - malus + weapon).sort((a, b) => b - a);
}

/** A lost action keeps its mark, so that whoever has lost them all does not roll again. */
export function isLost({ value, note }: Pick<Mark, "value" | "note">): boolean {
  return note === LOSES_LATE_ACTIONS && value < 0;
}

/** The ranks rolled in a round, highest first, so that the lost ones come last. */
function ranksIn(marks: readonly Mark[], round: number): Mark[] {
  const rolled = marks.filter((mark) => mark.round === round && mark.kind === MARKS.initiative);
  return rolled.sort((a, b) => b.value - a.value);
}

function actionsUsedIn(marks: readonly Mark[], round: number): Mark[] {
  return marks.filter((mark) => mark.round === round && Object.hasOwn(USES, mark.kind));
}

/** The actions not yet used this round; null before initiative is rolled. */
export function actionsLeft(marks: readonly Mark[], round: number): number | null {
  const ranks = ranksIn(marks, round);
  if (ranks.length === 0) return null;
  const playable = ranks.filter((mark) => !isLost(mark));
  return Math.max(playable.length - actionsUsedIn(marks, round).length, 0);
}

function rowsOf({ id, marks }: Fighter, round: number): TurnRow[] {
  const ranks = ranksIn(marks, round);
  if (ranks.length === 0) return [{ fighter: id, rank: null, done: false }];
  const used = actionsUsedIn(marks, round);
  return ranks.map((mark, index) => {
    const rank = mark.value;
    const words = { number: index + 1, count: ranks.length };
    if (isLost(mark)) return { fighter: id, rank, done: true, detail: phrase("PROPHECY.turn.lost", words) };
    const key = USES[used[index]?.kind ?? ""] ?? "PROPHECY.turn.action";
    return { fighter: id, rank, done: index < used.length, detail: phrase(key, words) };
  });
}

/** One row an action, highest first. On a tie characters go first, then the order of `fighters` holds. */
export function schedule(fighters: readonly Fighter[], round: number): TurnRow[] {
  const characters = fighters.filter((fighter) => fighter.isCharacter);
  const npcs = fighters.filter((fighter) => !fighter.isCharacter);
  const rankOf = (row: TurnRow): number => row.rank ?? Number.MIN_SAFE_INTEGER;
  return [...characters, ...npcs].flatMap((fighter) => rowsOf(fighter, round)).sort((a, b) => rankOf(b) - rankOf(a));
}
