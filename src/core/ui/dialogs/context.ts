import type { Control } from "../../engine/forms/controls.ts";
import type { FormState } from "../../engine/forms/form-state.ts";
import type { Preview } from "../../engine/forms/form.ts";
import type { Parties, Party } from "../../engine/forms/parties.ts";
import { canFold } from "../../engine/forms/rare.ts";
import { matchingOptions } from "../../engine/forms/search.ts";
import { displayText, phraseText, t } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type ControlView, controlView } from "./control-view.ts";
import { namesInBrief, previewView } from "./preview-view.ts";
import { settingView } from "./setting-view.ts";

const MOST_TARGETS_IN_ONE_COLUMN = 6;
const MOST_PORTRAITS = 5;
const MOST_NAMES = 2;
/** A menu of one row would be drawn closed. */
const MATCH_ROWS = { least: 2, most: 6 };

/** What belongs to a dialog's window rather than to its form. */
export interface DialogWindow {
  isUnfolded: boolean;
  /** What is typed beside each searchable menu, by the menu's name. */
  searches: Map<string, string>;
  /** The path of an actor's picture; blank for none. */
  portraitOf(uuid: string): string;
}

function targetsOf<Values extends object>(state: FormState<Values>, controls: Control[]): Control | undefined {
  return state.form.aimedBy && controls.find(({ name, rare }) => name === "targets" && !rare);
}

/** Many targets get a column of their own, with the odds under them. */
export function needsTwoColumns<Values extends object>(state: FormState<Values>): boolean {
  const { options = [] } = targetsOf(state, state.controls) ?? {};
  return options.length > MOST_TARGETS_IN_ONE_COLUMN;
}

function sideView(parties: readonly Party[], name: string, shown: DialogWindow): object {
  return {
    portraits: parties.slice(0, MOST_PORTRAITS).map(({ uuid }) => ({ img: shown.portraitOf(uuid) })),
    name,
  };
}

function partiesView({ actors, relation, others }: Parties, shown: DialogWindow): object {
  const names = others.map(({ name }) => name);
  const foes = names.length > MOST_NAMES ? t("QUATUOR.dialog.targets", { count: names.length }) : names.join(", ");
  return {
    actor: sideView(actors, namesInBrief(actors.map(({ name }) => name)), shown),
    relation: t(`QUATUOR.dialog.${relation}`),
    others: others.length > 0 ? sideView(others, foes, shown) : undefined,
  };
}

/** With nothing found the menu stays whole, so that it still shows what would be rolled. */
function narrowed(control: Control, typed: string): { control: Control; search: object } {
  const matches = typed.trim() === "" ? undefined : matchingOptions(control.options ?? [], typed);
  if (!matches?.length) return { control, search: { typed, isFruitless: matches !== undefined } };
  const rows = Math.min(Math.max(matches.length, MATCH_ROWS.least), MATCH_ROWS.most);
  return { control: { ...control, options: matches }, search: { typed, rows } };
}

function inputView<Values extends object>(
  state: FormState<Values>,
  given: Control,
  shown: DialogWindow,
): ControlView & { search: object | undefined } {
  const isSearched = given.searchable && given.kind === "select" && !given.blocked;
  const found = isSearched ? narrowed(given, shown.searches.get(given.name) ?? "") : undefined;
  const view = controlView(found?.control ?? given, state.valueAt(given.name), state.unreadText(given.name));
  return { ...view, search: found?.search };
}

function previewOrRefusal<Values extends object>(
  state: FormState<Values>,
): { preview?: Preview | undefined; notices?: string[]; refusal?: Refusal } {
  try {
    return { preview: state.validate(), notices: state.notices.map(phraseText) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error };
  }
}

function inputsView<Values extends object>(state: FormState<Values>, shown: DialogWindow, refusal?: Refusal): object {
  const { controls } = state;
  function viewOf(control: Control): object {
    const isSetting = control.kind === "table" || (state.form.isPage && control.kind !== "heading");
    return isSetting ? { ...settingView(state, control, refusal), isSetting } : inputView(state, control, shown);
  }
  const targets = targetsOf(state, controls);
  const rare = controls.filter((control) => control.rare);
  const foldable = rare.filter((control) => canFold(state, control, refusal));
  const folded = shown.isUnfolded ? [] : foldable;
  const foldedLabels = folded.filter(({ kind }) => kind !== "heading").map(({ label }) => displayText(label));
  return {
    targets: targets && viewOf(targets),
    controls: controls.filter((control) => !control.rare && control !== targets).map(viewOf),
    fold: (shown.isUnfolded || foldable.length > 0) && { isOpen: shown.isUnfolded, holds: foldedLabels.join(", ") },
    rare: rare.filter((control) => !folded.includes(control)).map(viewOf),
  };
}

/** What the `core/dialog` template draws of a form as it stands. */
export function dialogContext<Values extends object>(state: FormState<Values>, shown: DialogWindow): object {
  const { form, parties } = state;
  const usualSubmit = form.preview ? "QUATUOR.dialog.roll" : "QUATUOR.dialog.confirm";
  const { preview, notices, refusal } = previewOrRefusal(state);
  return {
    parties: parties && partiesView(parties, shown),
    text: displayText(form.text ?? ""),
    submit: t(form.submit ?? usualSubmit),
    alternatives: state.alternatives.map((alternative) => ({
      ...alternative,
      label: displayText(alternative.label),
      blocked: alternative.blocked && displayText(alternative.blocked),
    })),
    ...inputsView(state, shown, refusal),
    preview: preview && previewView(preview),
    notices,
    refusal: refusal && phraseText(refusal),
  };
}
