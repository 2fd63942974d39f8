import { mark } from "../../core/combat/fight.ts";
import type { Contender, TurnAction, TurnRules } from "../../core/combat/types.ts";
import { checkInput, numberInput, selectInput, textInput } from "../../core/forms/controls.ts";
import { t } from "../../core/foundry/i18n.ts";
import { setTo } from "../../core/rules/changes.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { phrase, Refusal } from "../../core/rules/refusal.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { personOf } from "./data/actor.ts";
import { Weapon } from "./data/equipment.ts";
import { house } from "./house.ts";
import { type Action, ACTIONS, isCharge } from "./rules/actions.ts";
import { needsDie, whyNoDelay } from "./rules/round.ts";
import { schedule } from "./rules/schedule.ts";
import { type Place, placeIn, rankedFighter, refuseFor, requireAction } from "./standing.ts";
import { actionLabel } from "./words.ts";

function declaration({ fight }: Place, primary: boolean): TurnAction {
  return {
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
    changes: ({ intention, rank }) =>
      mark(fight, "declare", Number(rank), typeof intention === "string" ? intention : ""),
  };
}

function costText(cost: number): string {
  return cost > 0 ? t("NADIR.turn.cost", { count: cost }) : t("NADIR.turn.free");
}

function shortcut(place: Place, action: Action): TurnAction {
  const cost = place.costOf(action);
  return {
    id: action,
    label: phrase("NADIR.turn.priced", { action: actionLabel(action), cost: costText(cost) }),
    changes() {
      requireAction(place, action, cost);
      return mark(place.fight, "act", cost, action);
    },
  };
}

/** Any action from a menu. Drawing a named weapon also puts it in hand. */
function anyAction(place: Place, { actor }: Contender): TurnAction {
  const sheathed = personOf(actor)
    .itemsOf(Weapon)
    .filter(({ equipped }) => !equipped);
  const choices = ACTIONS.flatMap((action) => [
    { action, value: action, label: actionLabel(action), weapon: "" },
    ...(action === "draw" ? sheathed : []).map(({ id, name }) => ({
      action,
      value: id,
      label: t("NADIR.turn.draw", { name }),
      weapon: id,
    })),
  ]);
  const options = choices.map(({ action, value, label }) => ({ value, label, note: costText(place.costOf(action)) }));
  return {
    id: "act",
    label: phrase("NADIR.turn.act"),
    icon: "fa-hand",
    inputs: {
      controls: [
        selectInput("action", "NADIR.field.turnAction", options),
        checkInput("overlap", "NADIR.field.overlap"),
      ],
      initial: { action: "other", overlap: false },
    },
    changes(input) {
      const { action = "other", weapon } = choices.find(({ value }) => value === input.action) ?? {};
      if (input.overlap && isCharge(action)) throw new Refusal("NADIR.refuse.chargeOverlap");
      const cost = input.overlap ? 0 : place.costOf(action);
      requireAction(place, action, cost);
      return [...mark(place.fight, "act", cost, action), ...(weapon ? [setTo("equipped", true, weapon)] : [])];
    },
  };
}

function delay({ fight, left: [next] }: Place): TurnAction {
  return {
    id: "delay",
    label: phrase("NADIR.turn.delay"),
    icon: "fa-hourglass-half",
    inputs: { controls: [numberInput("rank", "NADIR.field.delayRank")], initial: { rank: (next?.rank ?? 0) + 1 } },
    changes({ rank }) {
      refuseFor(whyNoDelay(next, Number(rank), house.current()));
      return mark(fight, "delay", Number(rank));
    },
  };
}

function pass({ fight }: Place): TurnAction {
  const label = phrase("NADIR.action.pass");
  return { id: "pass", label, icon: "fa-forward", primary: true, changes: () => mark(fight, "act", 1, "pass") };
}

export const turns: TurnRules = {
  schedule: (fighters, round) => schedule(fighters.map(rankedFighter), round, house.current()),
  needsInitiative: (fighter) => needsDie(fighter, house.current()),
  initiative: ({ actor }) => ({ kind: initiativeCard, data: { rank: personOf(actor).rank.parts } }),

  actions(fighter, fight) {
    const isCurrent = fight.current?.fighter === fighter.id;
    if (!isCurrent && !fighter.isCharacter) return [];
    const place = placeIn(fight, fighter);
    if (isCurrent && fight.current?.step === "declare") return [declaration(place, true)];
    if (!isCurrent && place.isOpening) return [];
    // In a round with no declarations, a power or a slow action still has to change the rank.
    const isFresh = !fighter.marks.some(({ round }) => round === fight.round);
    const announce = isFresh ? [declaration(place, false)] : [];
    if (!isCurrent) {
      const free = (["move", "disengage"] as const).filter((action) => place.costOf(action) === 0);
      return [...free.map((action) => shortcut(place, action)), ...announce];
    }
    const delays = house.current().delaying ? [delay(place)] : [];
    return [anyAction(place, fighter), shortcut(place, "move"), ...announce, ...delays, pass(place)];
  },
};
