import { encounterOf, fightIn } from "../../data/combats.ts";
import { isChainAwaited } from "../../engine/blocks/open-exchanges.ts";
import { type Question, questionsOn, type StripButton, type TurnCall, turnCallsIn } from "../../engine/play/strip.ts";
import { t } from "../../engine/text.ts";
import { isUnderWay } from "../../engine/turns/encounters.ts";
import { isRolling } from "../chat/changes.ts";
import { client } from "../client.ts";
import { isAutoplaying } from "./autoplay.ts";

/** Past this many buttons, or this long a hint, hints become tooltips. */
const BUTTONS_WITH_HINTS = 4;
const LONGEST_HINT = 40;

export type Entry = Question | TurnCall;

/** The chains that may be waiting for someone, by root, with what each asked when it was last read. */
const openChains = new Map<string, Question[]>();

export function noteChain(root: string): void {
  if (!openChains.has(root)) openChains.set(root, []);
}

async function readChain(root: string): Promise<void> {
  // A new question would tell what the dice are about to show, or be answered before anyone could read it.
  const holdsNewOnes = isRolling(root) || isAutoplaying(root);
  const wasAsked = ({ key }: Question): boolean => openChains.get(root)?.some((asked) => asked.key === key) === true;
  try {
    if (!holdsNewOnes && !isChainAwaited(client.world, root)) {
      openChains.delete(root);
      return;
    }
    const questions = await questionsOn(client, root);
    openChains.set(root, holdsNewOnes ? questions.filter(wasAsked) : questions);
  } catch (error) {
    // One card that cannot be read must not silence the others.
    console.warn(error);
    openChains.delete(root);
  }
}

/** The questions, oldest first, and then the turn. */
export async function currentEntries(): Promise<Entry[]> {
  for (const root of [...openChains.keys()]) await readChain(root);
  const combats = game.combats.filter((combat) => isUnderWay(encounterOf(combat)));
  const calls = combats.flatMap((combat) => turnCallsIn(client, fightIn(client.world, combat)));
  return [...[...openChains.values()].flat(), ...calls];
}

function buttonViews(buttons: readonly StripButton[]): object[] {
  const isCrowded = buttons.length > BUTTONS_WITH_HINTS;
  return buttons.map((button) => ({
    ...button,
    isBrief: button.hint !== undefined && (isCrowded || button.hint.length > LONGEST_HINT),
    dialogLabel: t("QUATUOR.strip.dialog", { name: button.label }),
  }));
}

function entryView(entry: Entry): object {
  if (!("buttons" in entry)) return entry;
  const under = (title: string): object[] => buttonViews(entry.buttons.filter(({ menu }) => menu === title));
  const titles = new Set(entry.buttons.map(({ menu }) => menu).filter(Boolean));
  return { ...entry, inSight: under(""), menus: [...titles].map((title) => ({ title, choices: under(title) })) };
}

/** The context of the `core/strip` template. */
export function stripContext(entries: readonly Entry[], isFolded: boolean): object {
  const own = entries.filter(({ awaitedFrom }) => !awaitedFrom);
  const others = entries.filter(({ awaitedFrom }) => awaitedFrom);
  const count = own.length > 0 ? own.length : others.length;
  return {
    title: t(own.length > 0 ? "QUATUOR.strip.title" : "QUATUOR.strip.others"),
    // Those that scroll out of sight are not forgotten.
    count: (isFolded || count > 1) && count,
    own: own.map(entryView),
    others: others.map(entryView),
    isFolded,
  };
}
