import {
  addMark,
  type Change,
  type Control,
  effectTicks,
  type FighterWithActor,
  missingSkillName,
  numberInput,
  refTo,
  selectInput,
  signed,
  t,
  textInput,
  type TurnAction,
  turnAction,
  type TurnRules,
  usedUp,
  WHOLE_COMBAT,
  type World,
} from "../../../../core/engine/index.ts";
import { LIMITS, phrase, Refusal, refuseIf } from "../../../../core/rules/index.ts";
import { type Action, ACTIONS, isCharge } from "../../rules/actions.ts";
import { HOUSE, type House } from "../../rules/house.ts";
import { MARKS, needsInitiative, whyNoAction, whyNoDelay } from "../../rules/round.ts";
import { schedule, STEPS } from "../../rules/schedule.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import { overlapInput } from "../inputs.ts";
import { setInHand, type Weapon } from "../items.ts";
import { actionLabel } from "../labels.ts";
import { RANK_SUBJECT, rankBonuses } from "./rank.ts";
import { actionMarks, rankedFighter, type RoundState, roundStateIn } from "./round-state.ts";

/** What a fighter may do out of turn, as long as it costs nothing. */
const OUT_OF_TURN: readonly Action[] = ["move", "disengage"];

/** An attack or a power is made from its item. Only a named weapon can be sheathed. */
const NOT_LISTED: readonly Action[] = ["attack", "power", "sheathe"];
/** The compendium's weapons that are part of the body. */
const NATURAL_WEAPONS = ["fists", "fangs"];

interface MenuEntry {
  value: string;
  label: string;
  action: Action;
  /** The weapon that it draws or sheathes. */
  weapon?: Weapon;
}

function costText(cost: number): string {
  return cost > 0 ? t("NADIR.turn.cost", { count: cost }) : t("NADIR.turn.free");
}

function payFor(state: RoundState, action: Action, overlaps = false): Change[] {
  if (overlaps && isCharge(action)) throw new Refusal("NADIR.refuse.chargeOverlap");
  const cost = overlaps ? 0 : state.costOf(action);
  refuseIf(overlaps ? state.whyNoOverlap : whyNoAction(action, cost, state.slotsLeft.length));
  const marks = actionMarks(state.fight, action, { cost, overlaps, rank: state.rank });
  if (isCharge(action)) marks.push(...addMark(state.fight, MARKS.pace, state.implication));
  return marks;
}

/** The powers that change the rank. */
function powerInput({ powers }: NadirActor): Control[] {
  const options = powers
    .filter(({ rank }) => rank !== 0)
    .map(({ id, name, rank }) => ({ value: id, label: name, note: `${t("NADIR.sheet.rank")} ${signed(rank)}` }));
  if (options.length === 0) return [];
  return [selectInput("power", "NADIR.field.declaredPower", [{ value: "", label: "NADIR.none" }, ...options])];
}

function declareAction(world: World, fighter: FighterWithActor, state: RoundState, primary: boolean): TurnAction {
  const { fight } = state;
  const actor = ACTOR.require(world, fighter.actor.uuid);
  // With a d10, that is where effects are ticked.
  const ticks = world.house(HOUSE).initiativeDie ? undefined : effectTicks(actor, RANK_SUBJECT);
  return turnAction<{ intention: string; power: string; rank: number; effects: string[] }>({
    id: "declare",
    label: phrase("NADIR.turn.declare"),
    icon: "fa-comment",
    primary,
    inputs: {
      controls: [
        textInput("intention", "NADIR.field.intention", { max: LIMITS.name }),
        ...powerInput(actor),
        numberInput("rank", "NADIR.field.actionRank", { hint: "NADIR.hint.actionRank" }),
        ...(ticks ? [ticks] : []),
      ],
      initial: { intention: "", power: "", rank: 0, effects: [] },
    },
    changes(values) {
      const power = actor.powers.find(({ id }) => id === values.power);
      const bonuses = rankBonuses(actor, ticks ? values.effects : []);
      const rank = values.rank + (power?.rank ?? 0) + bonuses.kept;
      // A key, for one of the compendium's, so that each user reads it in their language.
      const powerName = power && missingSkillName(power.type, refTo(power));
      return [
        ...addMark(fight, MARKS.declare, rank, values.intention || powerName),
        ...addMark(fight, MARKS.rank, state.rank),
        ...usedUp(bonuses).changes,
      ];
    },
  });
}

function shortcutAction(state: RoundState, action: Action): TurnAction {
  const cost = state.costOf(action);
  return {
    id: action,
    label: phrase("NADIR.turn.priced", { action: actionLabel(action), cost: costText(cost) }),
    changes: () => payFor(state, action),
  };
}

function weaponEntries({ weapons }: NadirActor, action: Action): MenuEntry[] {
  if (action === "draw") {
    const sheathed = weapons.filter(({ equipped, isAvailable }) => !equipped && isAvailable);
    return sheathed.map((weapon) => ({
      value: weapon.id,
      label: t("NADIR.turn.draw", { name: weapon.name }),
      action,
      weapon,
    }));
  }
  if (action !== "sheathe") return [];
  const inHand = weapons.filter(
    ({ equipped, isAvailable, slug }) => equipped && isAvailable && !NATURAL_WEAPONS.includes(slug),
  );
  return inHand.map((weapon) => ({
    value: `sheathe:${weapon.id}`,
    label: t("NADIR.turn.sheathe", { name: weapon.name }),
    action,
    weapon,
  }));
}

/** Every action that rolls nothing, with each weapon that can be drawn or sheathed. */
function menuEntries(actor: NadirActor): MenuEntry[] {
  const entries: MenuEntry[] = [];
  for (const action of ACTIONS) {
    entries.push(...weaponEntries(actor, action));
    // A bare "Draw" would be taken for drawing a weapon, and puts none in hand.
    const label = action === "draw" ? t("NADIR.turn.drawOther") : actionLabel(action);
    if (!NOT_LISTED.includes(action)) entries.push({ value: action, label, action });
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
      controls: [
        selectInput("action", "NADIR.field.turnAction", options, { hint: "NADIR.hint.turnAction" }),
        overlapInput,
      ],
      initial: { action: "other", overlap: false },
    },
    changes(values) {
      const entry = entries.find(({ value }) => value === values.action);
      const action = entry?.action ?? "other";
      const changes = payFor(state, action, values.overlap);
      return entry?.weapon ? [...changes, setInHand(entry.weapon, action === "draw")] : changes;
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

function passAction({ fight, rank }: RoundState): TurnAction {
  return {
    id: "pass",
    label: phrase("NADIR.action.pass"),
    icon: "fa-forward",
    primary: true,
    changes: () => actionMarks(fight, "pass", { cost: 1, overlaps: false, rank }),
  };
}

/** In a round with no declarations, a power or a slow action still has to change the rank. */
function optionalDeclaration(fighter: FighterWithActor, state: RoundState, world: World): TurnAction[] {
  const hasPlayed = fighter.marks.some(({ round }) => round === state.fight.round);
  return hasPlayed ? [] : [declareAction(world, fighter, state, false)];
}

function actionsInTurn(fighter: FighterWithActor, state: RoundState, world: World): TurnAction[] {
  if (state.fight.current?.step === STEPS.declare) return [declareAction(world, fighter, state, true)];
  const house = world.house(HOUSE);
  return [
    menuAction(state, ACTOR.require(world, fighter.actor.uuid)),
    shortcutAction(state, "move"),
    ...optionalDeclaration(fighter, state, world),
    ...(house.delaying ? [delayAction(state, house)] : []),
    passAction(state),
  ];
}

/** So that a group declares as one, even when the d10 has spread its ranks. Speaking early gains it nothing. */
function mayDeclareEarly({ id, isCharacter }: FighterWithActor, { fight }: RoundState): boolean {
  return !isCharacter && fight.rows.some((row) => row.fighter === id && row.step === STEPS.declare && !row.done);
}

function actionsOutOfTurn(fighter: FighterWithActor, state: RoundState, world: World): TurnAction[] {
  if (state.isOpening) return mayDeclareEarly(fighter, state) ? [declareAction(world, fighter, state, false)] : [];
  const isBusy = state.isCharging && world.house(HOUSE).limitedOverlap;
  const blocked = isBusy ? phrase("NADIR.refuse.chargeOverlap") : undefined;
  const free = OUT_OF_TURN.filter((action) => state.costOf(action) === 0);
  const shortcuts = free.map((action) => ({ ...shortcutAction(state, action), blocked }));
  return [...shortcuts, ...optionalDeclaration(fighter, state, world)];
}

export const turns: TurnRules = {
  schedule(fighters, round, world) {
    // Someone who has succumbed has no rank, even if the tracker no longer marks them as defeated.
    const standing = fighters.filter(({ actor }) => !actor.incapacity());
    const ranked = standing.map((fighter) => rankedFighter(world, fighter));
    return schedule(ranked, round, world.house(HOUSE));
  },

  needsInitiative: (fighter, _round, world) => needsInitiative(fighter, world.house(HOUSE)),

  /** The mark is the die that would have given this rank, so the rank still follows what is in hand. */
  typedInitiative(rank, { fighter, fight }, world) {
    if (!world.house(HOUSE).initiativeDie) throw new Refusal("QUATUOR.initiative.noDie");
    const { decision, rankModifier } = rankedFighter(world, fighter);
    return addMark({ ...fight, round: WHOLE_COMBAT }, MARKS.initiative, rank - decision - rankModifier);
  },

  actions(fighter, fight, world) {
    if (fighter.actor.incapacity()) return [];
    const state = roundStateIn(world, fight, fighter);
    return state.isCurrent ? actionsInTurn(fighter, state, world) : actionsOutOfTurn(fighter, state, world);
  },
};
