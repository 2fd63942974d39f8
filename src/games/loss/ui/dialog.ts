import { seesScores } from "../../../core/cards/queries.ts";
import type { Draft } from "../../../core/cards/types.ts";
import { fightOf } from "../../../core/combat/fight.ts";
import { ask } from "../../../core/forms/dialog.ts";
import type { Alternative, Preview } from "../../../core/forms/form.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { checkDeclaration, type Declaration, targetView, testOf, totalParts } from "../cards/declaration.ts";
import { pointsLeft } from "../rules/phases.ts";
import { allowsAutomatic, allowsWithoutRoll, BASE_DIFFICULTY, odds } from "../rules/test.ts";
import { requirePoints } from "../turns.ts";
import { inputsOf } from "./inputs.ts";
import { type Choices, type Plan, planOf, requireDestiny, type Setup, usualSources } from "./plan.ts";

export interface Declared extends Pick<Draft, "mode"> {
  plan: Plan;
  choices: Choices;
}

/** L4 takes no raise, so the free ones stay where they are. */
function automatic(data: Declaration): Declaration {
  return { ...data, method: "automatic", free: [], asEffect: 0, inspirations: 0, banked: [] };
}

function alternativesOf({ role, model }: Setup, { data, scoring }: Plan): Alternative[] {
  if (role === "opposition" || role === "response") return [];
  const isCalm = role === "test" && scoring.skill !== undefined && !fightOf(model.uuid) && data.inspirations === 0;
  const open = {
    automatic: isCalm && data.difficulty <= BASE_DIFFICULTY && allowsAutomatic(testOf(automatic(data))),
    withoutRoll: allowsWithoutRoll(testOf(data)),
  };
  return Object.entries(open).flatMap(([id, isOpen]) => (isOpen ? { id, label: `LOSS.method.${id}` } : []));
}

function costNotes({ model, role, cost }: Setup): string[] {
  if (cost === undefined) return [];
  requirePoints(model.uuid, cost);
  const place = fightOf(model.uuid);
  if (!place) return [];
  const { fight, fighter } = place;
  const isEarly = role === "attack" && fight.current?.fighter !== fighter.id;
  const paid = t("LOSS.dialog.cost", { count: cost, left: pointsLeft(fighter.marks, fight.round) ?? 0 });
  return [isEarly ? `${paid} ${t("LOSS.dialog.early")}` : paid];
}

function previewOf(setup: Setup, plan: Plan, secret: boolean): Preview {
  const { data } = plan;
  checkDeclaration({ actor: setup.model.uuid, data });
  requireDestiny(setup.model, data);
  const isCalm = !secret && alternativesOf(setup, plan).some(({ id }) => id === "automatic");
  const free = data.free.map(({ label: name, value }) => t("LOSS.raises.from", { name, count: value })).join(", ");
  const notes = [...(free ? [free] : []), ...costNotes(setup), ...(isCalm ? [t("LOSS.method.calm")] : [])];
  const hasOdds = !secret && setup.role !== "opposition" && setup.role !== "response";
  return {
    dice: "1d10",
    parts: totalParts(data),
    notes,
    ...(hasOdds && { target: targetView(data), odds: odds(testOf(data)) }),
  };
}

/** The one dialog of Loss. Null when it is closed. */
export async function askTest(setup: Setup, options: RollOptions): Promise<Declared | null> {
  const { model, role, foes, start } = setup;
  const { difficulty = BASE_DIFFICULTY, modifier = 0, hidden = false } = options;
  const initial: Choices = {
    ...{ trait: "", difficulty, resists: "", modifier, raises: 0, inspirations: 0, free: 0, imposed: 0, asEffect: 0 },
    ...{ circumstances: [], metres: null, otherwise: false, lifted: false, bidding: false },
    sources: usualSources(model),
    scale: model.scale,
    ...start,
  };
  const isSecret = (plan: Plan): boolean => hidden || (plan.passive && plan.foes.some(({ uuid }) => !seesScores(uuid)));
  const answer = await ask<Choices>(
    {
      title:
        role === "opposition" || role === "response"
          ? t("LOSS.opposition.title")
          : label(planOf(setup, initial, []).data.title),
      initial,
      asksMode: !foes,
      aimedBy: foes ? undefined : model.parent,
      ...(start.bidding && { submit: "QUATUOR.dialog.confirm" }),
      controls(choices, targets) {
        const plan = planOf(setup, choices, targets);
        return inputsOf(setup, plan, choices, hidden, isSecret(plan));
      },
      preview(choices, targets) {
        const plan = planOf(setup, choices, targets);
        return previewOf(setup, plan, isSecret(plan));
      },
      alternatives(choices, targets) {
        const plan = planOf(setup, choices, targets);
        return isSecret(plan) ? [] : alternativesOf(setup, plan);
      },
    },
    options,
  );
  if (!answer) return null;
  const { values: choices, targets, mode, alternative } = answer;
  const plan = planOf(setup, choices, targets);
  if (alternative)
    plan.data = alternative === "automatic" ? automatic(plan.data) : { ...plan.data, method: "withoutRoll" };
  return { plan, choices, ...(mode && { mode }) };
}
