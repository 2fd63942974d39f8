import { type GameModels, skillTypeOf } from "../../data/game.ts";
import { importedTypes } from "../../data/import/types.ts";
import type { SkillItemModel } from "../../data/skill-model.ts";
import type { Pause } from "../../engine/import/pause.ts";
import type { MergeRules } from "../../engine/import/write/merge.ts";
import { type ImportPlan, planImport, withCharacters } from "../../engine/import/write/plan-import.ts";
import type { Row } from "../../engine/import/write/plan.ts";
import { sheetStore } from "../../engine/import/write/sheet-store.ts";
import { client } from "../client.ts";
import { party } from "../gm/party.ts";
import type { Destination } from "./destinations.ts";

function mergeRules(played: GameModels): MergeRules {
  const skillType = skillTypeOf(played);
  const skillModel = played.items[skillType ?? ""]?.model as typeof SkillItemModel | undefined;
  return {
    types: importedTypes(played),
    skillType,
    lowerIsBetter: skillModel?.lowerIsBetter ?? [],
    isSameHtml: (first, second) => foundry.utils.cleanHTML(first) === foundry.utils.cleanHTML(second),
    newId: () => client.newId(),
  };
}

/** What these rows would do there, as things stand now. */
export async function planFor(
  played: GameModels,
  destination: Destination,
  rows: readonly Row[],
  pause?: Pause,
): Promise<ImportPlan> {
  const rules = mergeRules(played);
  const misfit = `QUATUOR.importWindow.misfit.${destination.kind}`;
  const plan = await planImport(rules, rows, (type) => destination.storeFor(type), misfit, pause);
  if (destination.kind !== "characters") return plan;
  const sheets = party().map((character) => sheetStore(client, character));
  return withCharacters(rules, plan, sheets);
}
