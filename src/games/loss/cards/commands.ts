import { type ActorCommand, actorCommand, actorRef } from "../../../core/engine/index.ts";
import { choice, integer, labelled, LIMITS, Refusal, refuseIf, text } from "../../../core/rules/index.ts";
import { BANK_USES } from "../rules/bank.ts";
import { pointsToSurvive } from "../rules/health.ts";
import { LASTING_PERIODS, type Period } from "../rules/time.ts";
import { ACTOR, change, MAJOR_ACTOR } from "./actor.ts";
import { deposit } from "./bank.ts";
import { bankUseLabel, effectLabel, lapseLabel } from "./labels.ts";
import { denialChanges, DENY_LABEL, whyNoDenial } from "./fight/wounds.ts";

export const MOST_BANKED = 10;
export const BANK_PERIODS: readonly Period[] = ["action", ...LASTING_PERIODS];

/** Banks raises by hand, for what the table settles without a card. */
export const BANK = actorCommand(
  "bank",
  {
    source: labelled("LOSS.bank.source", text("", LIMITS.name)),
    count: labelled("LOSS.raises.title", integer(1, 1, MOST_BANKED)),
    use: labelled("LOSS.bank.usedFor", choice(BANK_USES, bankUseLabel)),
    against: text(),
    lapses: labelled("LOSS.bank.lapses", choice(BANK_PERIODS, lapseLabel, "scene")),
  },
  (actor, { source, count, use, against, lapses }, world) => {
    const foe = against === actor.uuid ? undefined : world.actor(against);
    if (against && !foe) throw new Refusal("QUATUOR.refuse.choice", { name: "LOSS.card.against" });
    const banked = deposit(source || effectLabel("prepare"), { count, use, lapses }, foe && actorRef(world, foe));
    return { label: "LOSS.bank.add", changes: [banked] };
  },
);

/** A complication is the GM's to strike, from the card that lists them. */
export const UNBANK = actorCommand("unbank", { id: text() }, (actor, { id }) => {
  const entry = ACTOR.is(actor) ? actor.bank.find((candidate) => candidate.id === id) : undefined;
  if (entry?.use === "complication") throw new Refusal("LOSS.refuse.complication");
  return { label: "LOSS.bank.remove", changes: [change.pull("bank", id)] };
});

export const DENY_DEATH = actorCommand("denyDeath", {}, (actor) => {
  if (!MAJOR_ACTOR.is(actor)) throw new Refusal("LOSS.refuse.alive");
  refuseIf(whyNoDenial(actor));
  const points = pointsToSurvive(actor.wounds, actor.levelPoints);
  return { label: DENY_LABEL, changes: [...denialChanges(points), change.relyOn("wounds")] };
});

export const commands: ActorCommand[] = [BANK, UNBANK, DENY_DEATH];
