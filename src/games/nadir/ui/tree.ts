import { sumInWords, t } from "../../../core/foundry/i18n.ts";
import type { ScoreView, SheetTools } from "../../../core/sheets/tools.ts";
import type { Person } from "../data/actor.ts";
import { scoreThreshold } from "../data/thresholds.ts";
import {
  diceOf,
  PRIMARIES,
  type Primary,
  QUALITY_IDS,
  type ScoreId,
  scoreLabel,
  type Trait,
  TREE,
} from "../rules/traits.ts";
import { chanceText } from "./lists.ts";

function scoreView(person: Person, tools: SheetTools, id: ScoreId): ScoreView {
  const extras = diceOf(id) ? { ref: id, note: chanceText(person, scoreThreshold(person, id)) } : {};
  return tools.derived({ id, value: person.totals[id], parts: person.terms[id] }, scoreLabel(id), extras);
}

function traitView(person: Person, tools: SheetTools, id: Trait): ScoreView {
  const isModified = person.terms[id].length > 1;
  return {
    ...scoreView(person, tools, id),
    sum: isModified ? sumInWords(person.terms[id]) : "",
    derived: isModified,
    ...(tools.editing && { input: tools.input(`traits.${id}`), note: undefined }),
  };
}

function primaryView(person: Person, tools: SheetTools, id: Primary): ScoreView {
  const view = scoreView(person, tools, id);
  if (!tools.editing) return view;
  const input = tools.input(`overrides.${id}`, t("NADIR.sheet.overrideOf", { name: scoreLabel(id) }));
  return { ...view, derived: false, note: undefined, input: { ...input, placeholder: view.value } };
}

/** The TRAITS from the root up, one branch after the other. */
export function treeNodes(person: Person, tools: SheetTools): object[] {
  const node = (id: Primary, place: string): object => ({
    place,
    primary: primaryView(person, tools, id),
    traits: PRIMARIES[id].map((trait) => traitView(person, tools, trait)),
  });
  return [
    node(TREE.root, "n-root"),
    ...TREE.somatique.map((id, height) => node(id, `n-left n-height${height}`)),
    ...TREE.pneumatique.map((id, height) => node(id, `n-right n-height${height}`)),
  ];
}

export function qualityViews(person: Person, tools: SheetTools): ScoreView[] {
  return QUALITY_IDS.map((id) => scoreView(person, tools, id));
}
