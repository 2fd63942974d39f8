/** What the `loss/header` template draws. */
import { entryText, numeral, phraseText, t } from "../../../core/engine/index.ts";
import type { SheetButton, SheetTools } from "../../../core/ui/index.ts";
import { categoryLabel, scaleLabel } from "../cards/labels.ts";
import { whyNoDenial } from "../cards/fight/wounds.ts";
import type { LossActorModel } from "../data/actor.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { distressPenalty } from "../rules/distress.ts";
import { CATEGORIES } from "../rules/scores.ts";

/** The level itself shows among the conditions. */
function penaltyTag({ woundState: { penalty, dead } }: MajorActorModel): string {
  return penalty === 0 || dead ? "" : `${t("LOSS.field.wounds")} ${numeral(penalty)}`;
}

function distressTag({ distress }: MajorActorModel): string {
  if (distress <= 0) return t("LOSS.sheet.shaken", { names: "LOSS.sheet.talents" });
  const hindered = CATEGORIES.filter((id) => distressPenalty(distress, id) < 0);
  if (hindered.length === 0) return "";
  return t("LOSS.sheet.shaken", { names: hindered.map((id) => t(categoryLabel(id))).join(", ") });
}

function denyButton(actor: MajorActorModel): SheetButton | undefined {
  if (!actor.woundState.dead) return undefined;
  const reason = whyNoDenial(actor);
  return { do: "denyDeath", label: "LOSS.wound.deny", icon: "fa-star", blocked: reason && phraseText(reason) };
}

export function majorHeader(actor: MajorActorModel, tools: SheetTools): object {
  const tags = [
    ...actor.archetypes.map(({ name }) => name),
    actor.legend.level > 0 ? t("LOSS.legend.tag", { level: actor.legend.level }) : "",
    entryText(actor.type, actor.story.people),
    actor.scale === "human" ? "" : t(scaleLabel(actor.scale)),
    penaltyTag(actor),
    distressTag(actor),
  ];
  return {
    tags: tags.filter(Boolean),
    pools: ["wounds", "distress", "destiny"].map((path) => tools.pool(path)),
    dying: actor.isDying,
    deny: denyButton(actor),
  };
}

export function minionHeader(_actor: LossActorModel, tools: SheetTools): object {
  return { tags: [t("TYPES.Actor.lossMinion")], pools: [tools.pool("wounds")] };
}
