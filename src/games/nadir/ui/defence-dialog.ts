import {
  type AnswerContext,
  asCard,
  type Card,
  type Draft,
  signed,
  t,
  type Viewer,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleDefence, type RollValues } from "../cards/assemble/test.ts";
import { outcomeOf, testOf } from "../cards/roll-data.ts";
import { defenceThreshold, requireParryingWeapon, weaponNotices } from "../cards/thresholds.ts";
import { ATTACK, type Defence, type TestData } from "../cards/types.ts";
import { stopOdds } from "../rules/defence.ts";
import type { RollContext } from "./test-form.ts";
import { showTestForm } from "./test-dialog.ts";

/** Where a defence must match the attack's margin, the odds do too, unless they would tell an NPC's threshold. */
function againstMargin(card: Card, viewer: Viewer): Pick<RollContext, "oddsOf" | "notes"> {
  const attack = asCard(card, ATTACK);
  if (attack?.data.defence !== "margin") return {};
  const knowsMargin = viewer.knowsOutcome(attack) && (!attack.npc || viewer.seesScores(attack.actor));
  if (!knowsMargin) return { notes: [t("NADIR.dialog.marginSecret")] };
  const { margin } = outcomeOf(attack);
  return {
    oddsOf: (data) => stopOdds(testOf(data), margin, "margin"),
    notes: [t("NADIR.dialog.margin", { margin: signed(margin) })],
  };
}

export function declareDefence(context: AnswerContext, defence: Defence): Promise<Draft | null> {
  const { client, card, skipDialog } = context;
  const actor = ACTOR.require(client.world, context.actor.uuid);
  const assemble = (values: RollValues): TestData => assembleDefence(client.world, actor, defence, values);
  const { subject } = defenceThreshold(client.world, actor, defence);
  const notices =
    defence.reaction === "parry" ? weaponNotices(actor, requireParryingWeapon(actor, defence.weaponId)) : [];
  return showTestForm(client, actor, { skipDialog }, assemble, {
    subject,
    notices,
    ...againstMargin(card, client.viewer),
  });
}
