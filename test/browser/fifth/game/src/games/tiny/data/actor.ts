import { ActorModel, withFields } from "../../../core/data/index.ts";
import type { NamedScore, Pool } from "../../../core/engine/index.ts";
import { count, group, type Schema } from "../../../core/rules/index.ts";
import type { TinyActor, TinyActorData } from "../cards/actor.ts";

const SCHEMA: Schema<TinyActorData> = { grit: count(2), health: group({ value: count(5), max: count(5) }) };

export class TinyActorModel extends withFields(ActorModel, SCHEMA) implements TinyActor {
  override gamePools(): Pool[] {
    return [{ path: "health.value", label: "TINY.health", ...this.health }];
  }

  override rollables(): NamedScore[] {
    return [{ ref: "grit", label: "TINY.grit" }];
  }
}
