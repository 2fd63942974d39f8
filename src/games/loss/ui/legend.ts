import type { SheetTools } from "../../../core/ui/index.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { textsReached } from "../rules/legend.ts";

export function usesLegend({ legend, archetypes }: MajorActorModel): boolean {
  const isWritten = archetypes.some((archetype) => textsReached(archetype.legend, Infinity).length > 0);
  return legend.level > 0 || legend.points > 0 || isWritten;
}

/** For the `loss/legend` partial. In play, undefined for someone who has no use for it. */
export function legendView(actor: MajorActorModel, tools: SheetTools): object | undefined {
  if (!tools.editing && !usesLegend(actor)) return undefined;
  const { archetypes, legend } = actor;
  const reached = archetypes.flatMap(({ name, legend: texts }) =>
    textsReached(texts, legend.level).map((entry) => ({ ...entry, source: archetypes.length > 1 ? name : "" })),
  );
  return {
    pools: [tools.pool("legend.level"), tools.pool("legend.points")],
    most: tools.editing && tools.derived(actor.maxLegendPoints, "LOSS.legend.mostPoints"),
    reached: reached.toSorted((a, b) => a.level - b.level),
  };
}
