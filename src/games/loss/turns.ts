import { fightOf, mark } from "../../core/combat/fight.ts";
import type { Contender, Fight, TurnAction, TurnRules } from "../../core/combat/types.ts";
import { modelAt, modelOf } from "../../core/data/actor-model.ts";
import { numberInput, textInput } from "../../core/forms/controls.ts";
import { type Change, setStatus } from "../../core/rules/changes.ts";
import { type Phrase, phrase, Refusal } from "../../core/rules/refusal.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { Being } from "./data/actor.ts";
import { house } from "./house.ts";
import { canPay, COSTS, pointsLeft, schedule } from "./rules/phases.ts";

/** The fighter's model, unless it is in no state to fight. */
function able({ actor }: Contender): Being | undefined {
  const model = modelOf(actor);
  return model instanceof Being && !model.isHelpless ? model : undefined;
}

/** L20. Why an actor cannot pay this cost now. Outside a combat nothing is charged. */
export function pointsRefusal(uuid: string, cost: number): Phrase | undefined {
  if (modelAt(uuid, Being)?.isHelpless) return phrase("LOSS.refuse.helpless");
  const place = fightOf(uuid);
  if (!place) return undefined;
  const [{ marks }, { round }] = [place.fighter, place.fight];
  const left = pointsLeft(marks, round);

  if (left === null) return phrase("LOSS.refuse.initiative");
  return canPay(marks, round, cost) ? undefined : phrase("LOSS.refuse.points", { cost, left });
}

export function requirePoints(uuid: string, cost: number): void {
  const refusal = pointsRefusal(uuid, cost);
  if (refusal) throw new Refusal(refusal.key, refusal.words);
}

function turnActions({ actor, marks }: Contender, fight: Fight): TurnAction[] {
  const left = pointsLeft(marks, fight.round) ?? 0;
  const paying = (id: keyof typeof COSTS, icon: string, ...more: Change[]): TurnAction => ({
    id,
    icon,
    label: phrase(`LOSS.turn.${id}`, { cost: COSTS[id] }),
    blocked: pointsRefusal(actor.uuid, COSTS[id]),
    changes: () => [...mark(fight, "spend", COSTS[id]), ...more],
  });
  return [
    paying("move", "fa-person-walking"),
    paying("pickUp", "fa-hand", setStatus("disarmed", false)),
    paying("standUp", "fa-arrow-up", setStatus("prone", false)),
    {
      id: "other",
      label: phrase("LOSS.turn.other"),
      inputs: { controls: [numberInput("cost", "LOSS.field.cost", { min: 1, max: left })], initial: { cost: 1 } },
      changes: ({ cost }) => mark(fight, "spend", Number(cost)),
    },
    {
      id: "pass",
      icon: "fa-forward",
      label: phrase("LOSS.turn.pass"),
      primary: true,
      changes: () => mark(fight, "pass"),
    },
  ];
}

export const turns: TurnRules = {
  schedule(fighters, round) {
    const standing = fighters.flatMap((fighter) => {
      const model = able(fighter);
      return model ? { ...fighter, initiative: model.initiative.value } : [];
    });
    return schedule(standing, round, house.current());
  },

  needsInitiative: (fighter, round) => able(fighter) !== undefined && pointsLeft(fighter.marks, round) === null,

  initiative: (fighter) => ({ kind: initiativeCard, data: { parts: able(fighter)?.initiative.parts ?? [] } }),

  actions(fighter, fight) {
    if (fight.current?.fighter === fighter.id) {
      // Who acts first is not known until everyone has rolled.
      const due = fight.rows.some(({ rank }) => rank === null) ? phrase("QUATUOR.refuse.initiativeDue") : undefined;
      return turnActions(fighter, fight).map((action) => ({ ...action, blocked: due ?? action.blocked }));
    }
    if (!turns.needsInitiative(fighter, fight.round)) return [];
    return [
      {
        id: "declare",
        icon: "fa-comment",
        label: phrase("LOSS.turn.declare"),
        inputs: { controls: [textInput("note", "LOSS.turn.intent")], initial: { note: "" } },
        changes: ({ note }) => mark(fight, "declare", 0, note as string),
      },
    ];
  },
};
