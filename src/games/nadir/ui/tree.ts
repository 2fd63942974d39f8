import { sumInWords, t } from "../../../core/engine/index.ts";
import type { ScoreView, SheetTools } from "../../../core/ui/index.ts";
import { scoreThreshold } from "../cards/thresholds.ts";
import type { NadirActorModel } from "../data/actor.ts";
import {
  diceForScore,
  PRIMARIES,
  type Primary,
  QUALITY_IDS,
  type ScoreId,
  scoreLabel,
  scoreParts,
  type Trait,
  TREE,
} from "../rules/traits.ts";
import { oddsText } from "./lists.ts";

function scoreView(actor: NadirActorModel, tools: SheetTools, id: ScoreId): ScoreView {
  const score = { id, value: actor.totals[id], parts: scoreParts(id, actor.profile) };
  if (!diceForScore(id)) return tools.derived(score, scoreLabel(id));
  const note = oddsText(tools.client.world, actor, scoreThreshold(actor, id));
  return tools.derived(score, scoreLabel(id), { ref: id, note });
}

function traitView(actor: NadirActorModel, tools: SheetTools, id: Trait): ScoreView {
  const parts = scoreParts(id, actor.profile);
  const isModified = parts.length > 1;
  const view = { ...scoreView(actor, tools, id), sum: isModified ? sumInWords(parts) : "", derived: isModified };
  return tools.editing ? { ...view, input: tools.input(`traits.${id}`), note: undefined } : view;
}

function primaryView(actor: NadirActorModel, tools: SheetTools, id: Primary): ScoreView {
  const view = scoreView(actor, tools, id);
  if (!tools.editing) return view;
  const input = tools.input(`overrides.${id}`, t("NADIR.sheet.overrideOf", { name: scoreLabel(id) }));
  return { ...view, derived: false, note: undefined, input: { ...input, placeholder: view.value } };
}

/** The TRAITS from the root up, one branch after the other. */
export function treeNodes(actor: NadirActorModel, tools: SheetTools): object[] {
  const node = (id: Primary, place: string): object => ({
    place,
    primary: primaryView(actor, tools, id),
    traits: PRIMARIES[id].map((trait) => traitView(actor, tools, trait)),
  });
  return [
    node(TREE.root, "n-root"),
    ...TREE.somatique.map((id, height) => node(id, `n-left n-height${height}`)),
    ...TREE.pneumatique.map((id, height) => node(id, `n-right n-height${height}`)),
  ];
}

export function qualityViews(actor: NadirActorModel, tools: SheetTools): ScoreView[] {
  return QUALITY_IDS.map((id) => scoreView(actor, tools, id));
}
