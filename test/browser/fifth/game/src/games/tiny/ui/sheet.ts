import type { Sheet } from "../../../core/ui/index.ts";
import type { TinyActorModel } from "../data/actor.ts";

export const sheet: Sheet<TinyActorModel> = {
  header: {
    template: "tiny/header",
    context: (_actor, tools) => ({
      grit: tools.score("grit", "TINY.grit", { ref: "grit" }),
      health: tools.pool("health.value"),
    }),
  },
  tabs: [],
};
