import {
  addMark,
  type Change,
  type Fight,
  type FighterWithActor,
  numberInput,
  selectInput,
  t,
  textInput,
  type TurnAction,
  turnAction,
  type TurnRules,
  type World,
} from "../../../core/engine/index.ts";
import { LIMITS, phrase, Refusal, refuseIf } from "../../../core/rules/index.ts";
import { type Action, ACTIONS, isCharge } from "../rules/actions.ts";
import { HOUSE, type House } from "../rules/house.ts";
import { MARKS, needsInitiative, whyNoAction, whyNoDelay } from "../rules/round.ts";
import { schedule, STEPS } from "../rules/schedule.ts";
import { ACTOR, type NadirActor } from "./actor.ts";
import { overlapInput } from "./inputs.ts";
import { putInHand, type Weapon } from "./items.ts";
import { actionLabel } from "./labels.ts";
import { rankedFighter, type RoundState, roundStateIn } from "./round-state.ts";

/** What a character may do out of turn, as long as it costs nothing. */
const OUT_OF_TURN: readonly Action[] = ["move", "disengage"];

interface MenuEntry {
  value: string;
  label: string;
  action: Action;
  /** The weapon that it draws. */
  weapon?: Weapon;
}

function costText(cost: number): string {
  return cost > 0 ? t("NADIR.turn.cost", { count: cost }) : t("NADIR.turn.free");
}

function payFor(state: RoundState, action: Action, cost: number): Change[] {
  refuseIf(whyNoAction(action, cost, state.slotsLeft.length));
  return addMark(state.fight, MARKS.act, cost, action);
}

function declareAction(fight: Fight, primary: boolean): TurnAction {
  return turnAction({
    id: "declare",
    label: phrase("NADIR.turn.declare"),
    icon: "fa-comment",
    primary,
    inputs: {
      controls: [
        textInput("intention", "NADIR.field.intention", { max: LIMITS.name }),
        numberInput("rank", "NADIR.field.actionRank", { hint: "NADIR.hint.actionRank" }),
      ],
      initial: { intention: "", rank: 0 },
    },
    changes: ({ intention, rank }) => addMark(fight, MARKS.declare, rank, intention),
  });
}

function shortcutAction(state: RoundState, action: Action): TurnAction {
  const cost = state.costOf(action);
  return {
    id: action,
    label: phrase("NADIR.turn.priced", { action: actionLabel(action), cost: costText(cost) }),
    changes: () => payFor(state, action, cost),
  };
}

/** Every action and, after the plain "draw", each weapon that is not in hand. */
function menuEntries(actor: NadirActor): MenuEntry[] {
  const entries: MenuEntry[] = [];
  for (const action of ACTIONS) {
    entries.push({ value: action, label: actionLabel(action), action });
    if (action !== "draw") continue;
    for (const weapon of actor.weapons.filter(({ equipped }) => !equipped)) {
      entries.push({ value: weapon.id, label: t("NADIR.turn.draw", { name: weapon.name }), action, weapon });
    }
  }
  return entries;
}

function menuAction(state: RoundState, actor: NadirActor): TurnAction {
  const entries = menuEntries(actor);
  const options = entries.map(({ value, label, action }) => ({ value, label, note: costText(state.costOf(action)) }));
  return turnAction<{ action: string; overlap: boolean }>({
    id: "act",
    label: phrase("NADIR.turn.act"),
    icon: "fa-hand",
    inputs: {
      controls: [selectInput("action", "NADIR.field.turnAction", options), overlapInput],
      initial: { action: "other", overlap: false },
    },
    changes(values) {
      const entry = entries.find(({ value }) => value === values.action);
      const action = entry?.action ?? "other";
      if (values.overlap && isCharge(action)) throw new Refusal("NADIR.refuse.chargeOverlap");
      const changes = payFor(state, action, values.overlap ? 0 : state.costOf(action));
      return entry?.weapon ? [...changes, putInHand(entry.weapon)] : changes;
    },
  });
}

function delayAction({ fight, slotsLeft }: RoundState, house: House): TurnAction {
  const [next] = slotsLeft;
  return turnAction({
    id: "delay",
    label: phrase("NADIR.turn.delay"),
    icon: "fa-hourglass-half",
    inputs: { controls: [numberInput("rank", "NADIR.field.delayRank")], initial: { rank: (next?.rank ?? 0) + 1 } },
    changes({ rank }) {
      refuseIf(whyNoDelay(next, rank, house));
      return addMark(fight, MARKS.delay, rank);
    },
  });
}

function passAction(fight: Fight): TurnAction {
  return {
    id: "pass",
    label: phrase("NADIR.action.pass"),
    icon: "fa-forward",
    primary: true,
    changes: () => addMark(fight, MARKS.act, 1, "pass"),
  };
}

/** In a round with no declarations, a power or a slow action still has to change the rank. */
function optionalDeclaration(fighter: FighterWithActor, fight: Fight): TurnAction[] {
  const hasPlayed = fighter.marks.some(({ round }) => round === fight.round);
  return hasPlayed ? [] : [declareAction(fight, false)];
}

function actionsInTurn(fighter: FighterWithActor, fight: Fight, world: World): TurnAction[] {
  if (fight.current?.step === STEPS.declare) return [declareAction(fight, true)];
  const house = world.house(HOUSE);
  const state = roundStateIn(world, fight, fighter);
  return [
    menuAction(state, ACTOR.require(world, fighter.actor.uuid)),
    shortcutAction(state, "move"),
    ...optionalDeclaration(fighter, fight),
    ...(house.delaying ? [delayAction(state, house)] : []),
    passAction(fight),
  ];
}

function actionsOutOfTurn(fighter: FighterWithActor, fight: Fight, world: World): TurnAction[] {
  if (!fighter.isCharacter) return [];
  const state = roundStateIn(world, fight, fighter);
  if (state.isOpening) return [];
  const free = OUT_OF_TURN.filter((action) => state.costOf(action) === 0);
  return [...free.map((action) => shortcutAction(state, action)), ...optionalDeclaration(fighter, fight)];
}

export const turns: TurnRules = {
  schedule(fighters, round, world) {
    const ranked = fighters.map((fighter) => rankedFighter(world, fighter));
    return schedule(ranked, round, world.house(HOUSE));
  },

  needsInitiative: (fighter, _round, world) => needsInitiative(fighter, world.house(HOUSE)),

  actions(fighter, fight, world) {
    const isCurrent = fight.current?.fighter === fighter.id;
    return isCurrent ? actionsInTurn(fighter, fight, world) : actionsOutOfTurn(fighter, fight, world);
  },
};
