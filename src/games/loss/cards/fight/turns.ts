import {
  type ActorState,
  addMark,
  type Change,
  deleteEffect,
  type Fight,
  type FighterWithActor,
  numberInput,
  setStatus,
  textInput,
  type TurnAction,
  turnAction,
  type TurnRules,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase, type Phrase } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { COSTS, MARKS, pointsLeft, schedule } from "../../rules/phases.ts";
import { ACTOR, type LossActor } from "../actor.ts";
import { payPoints, whyCannotPay } from "./points.ts";

/** The fighter's actor, unless it is in no state to fight. */
function ableActor({ actor }: FighterWithActor): LossActor | undefined {
  return ACTOR.is(actor) && !actor.incapacity() ? actor : undefined;
}

function needsInitiative(fighter: FighterWithActor, round: number): boolean {
  return pointsLeft(fighter.marks, round) === null;
}

/** Clears a condition, and ends the effects that do nothing but set it. */
function shakeOff({ effects }: ActorState, status: string): Change[] {
  const own = effects.filter(({ item, isInForce, modifiers }) => item === "" && isInForce && modifiers.length === 1);
  const ended = own.filter(({ modifiers }) =>
    modifiers.some(({ kind, ref }) => kind === "condition" && ref === status),
  );
  return [setStatus(status, false), ...ended.map(({ id }) => deleteEffect(id))];
}

/** An effect that does more than knock down keeps its bearer on the ground for as long as it lasts. */
function whyStaysDown({ effects }: ActorState): Phrase | undefined {
  const pinning = effects.find(({ item, isInForce, modifiers }) => {
    const knocksDown = isInForce && modifiers.some(({ kind, ref }) => kind === "condition" && ref === "prone");
    return knocksDown && (item !== "" || modifiers.length > 1);
  });
  return pinning && phrase("LOSS.refuse.pinned", { name: pinning.label });
}

/** What the fighter whose turn it is can do, besides attacking from the sheet. */
function actionsInTurn({ actor, marks }: FighterWithActor, fight: Fight, world: World): TurnAction[] {
  const paidAction = (id: keyof typeof COSTS, icon: string, ...consequences: Change[]): TurnAction => ({
    id,
    icon,
    label: phrase(`LOSS.turn.${id}`, { cost: COSTS[id] }),
    blocked: whyCannotPay(world, actor.uuid, COSTS[id]),
    changes: () => [...payPoints(fight, COSTS[id]), ...consequences],
  });
  const move = paidAction("move", "fa-person-walking");
  const standUp = paidAction("standUp", "fa-arrow-up", ...shakeOff(actor, "prone"));
  const costInput = numberInput("cost", "LOSS.field.cost", { min: 1, max: pointsLeft(marks, fight.round) ?? 0 });
  return [
    actor.statuses.has("grabbed") ? { ...move, blocked: phrase("LOSS.refuse.grabbed") } : move,
    paidAction("pickUp", "fa-hand", ...shakeOff(actor, "disarmed")),
    { ...standUp, blocked: whyStaysDown(actor) ?? standUp.blocked },
    turnAction({
      id: "other",
      label: phrase("LOSS.turn.other"),
      inputs: { controls: [costInput], initial: { cost: 1 } },
      changes: ({ cost }) => payPoints(fight, cost),
    }),
    {
      id: "pass",
      icon: "fa-forward",
      label: phrase("LOSS.turn.pass"),
      primary: true,
      changes: () => addMark(fight, MARKS.pass),
    },
  ];
}

function declareAction(fight: Fight): TurnAction {
  return turnAction({
    id: "declare",
    icon: "fa-comment",
    label: phrase("LOSS.turn.declare"),
    inputs: { controls: [textInput("note", "LOSS.turn.intent")], initial: { note: "" } },
    changes: ({ note }) => addMark(fight, MARKS.declare, 0, note),
  });
}

export const turns: TurnRules = {
  schedule(fighters, round, world) {
    const able = fighters.flatMap((fighter) => {
      const actor = ableActor(fighter);
      return actor ? [{ ...fighter, initiative: actor.initiative.value }] : [];
    });
    return schedule(able, round, world.house(HOUSE));
  },

  needsInitiative,
  typedInitiative: (points, { fight }) => addMark(fight, MARKS.initiative, points),

  actions(fighter, fight, world) {
    if (fight.current?.fighter !== fighter.id)
      return needsInitiative(fighter, fight.round) ? [declareAction(fight)] : [];
    const actions = actionsInTurn(fighter, fight, world);
    if (fight.rows.every(({ rank }) => rank !== null)) return actions;
    // Who acts first is not known until everyone has rolled.
    return actions.map((action) => ({ ...action, blocked: phrase("QUATUOR.refuse.initiativeDue") }));
  },
};
