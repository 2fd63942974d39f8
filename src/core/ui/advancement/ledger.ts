import type { ActorState } from "../../engine/actors/actor.ts";
import { loggedText } from "../../engine/actors/logged-text.ts";
import { whyNoRefund } from "../../engine/advancement/refunds.ts";
import { language, phraseText, t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { sum } from "../../rules/sum.ts";

export interface LedgerLine {
  id: string;
  label: string;
  amount: number;
  time: number;
  /** When, by whom, and whether its price was typed. Lines of release 1.0 say none of it. */
  detail: string;
  blocked: string;
  /** Names its button. */
  refund: string;
  isGain: boolean;
}

/** An actor's experience, newest first. */
export function ledgerOf(world: World, actor: ActorState): LedgerLine[] {
  const calendar = new Intl.DateTimeFormat(language(), { dateStyle: "short" });
  return actor.experience.toReversed().map((entry) => {
    const { id, amount, time = 0, user = "", isAgreed } = entry;
    const label = loggedText(actor, entry.label);
    const facts = [time > 0 && calendar.format(time), world.user(user)?.name, isAgreed && t("QUATUOR.advance.agreed")];
    const obstacle = whyNoRefund(actor, entry);
    return {
      id,
      label,
      amount,
      time,
      detail: facts.filter(Boolean).join(" · "),
      blocked: obstacle ? phraseText(obstacle) : "",
      refund: t("QUATUOR.advance.refund", { name: label }),
      isGain: amount > 0,
    };
  });
}

export function totalsOf({
  experience,
  experienceLeft: left,
}: ActorState): Record<"earned" | "spent" | "left", number> {
  const earned = sum(experience.map(({ amount }) => Math.max(amount, 0)));
  return { earned, spent: earned - left, left };
}
