import type { ActorModel } from "../../data/actor-model.ts";
import { isNpc } from "../../engine/actors/names.ts";
import { isFromScores } from "../../engine/actors/statuses.ts";
import { readyMadeNote } from "../../engine/npcs/source.ts";
import { isParty } from "../../engine/party/party.ts";
import { displayText, t } from "../../engine/text.ts";
import { experienceTab } from "../advancement/tab.ts";
import { client } from "../client.ts";
import { actorEffectRows, effectChips } from "../effects/views.ts";
import { gaugeViews } from "../gauges/view.ts";
import { statusIcons } from "../statuses.ts";
import { type Editor, proseOf } from "./editor.ts";
import type { EntryView } from "./entry-view.ts";
import { entryView } from "./entry.ts";
import { favouritesView } from "./favourites.ts";
import { historyTab } from "./history-tab.ts";
import { SheetTools } from "./tools.ts";
import type { Sheet, Tab } from "./types.ts";

/** What one user has open on one sheet. None of it is stored. */
export interface SheetState {
  tab: string;
  step: number;
  editing: boolean;
  search: string;
  /** The id of the item of each unfolded row, by the row's key. */
  unfolded: Map<string, string>;
}

async function unfoldedEntries({ items }: ActorModel, { unfolded }: SheetState): Promise<Map<string, EntryView>> {
  const entries = new Map<string, EntryView>();
  for (const [key, itemId] of unfolded) {
    const item = items.find(({ id }) => id === itemId);
    if (item) entries.set(key, await entryView(item));
  }
  return entries;
}

function guideTab(sheet: Sheet<ActorModel>, state: SheetState, tools: SheetTools): Tab<ActorModel> {
  const context = async (model: ActorModel): Promise<object> => {
    const steps = sheet.guide?.(model, tools) ?? [];
    const step = steps[state.step];
    return {
      ...step,
      panel: step?.panel && { partial: `q/${step.panel.template}`, context: await step.panel.context() },
      counters: step?.counters?.map((counter) => ({
        ...counter,
        text: counter.max === undefined ? counter.value : `${counter.value} / ${counter.max}`,
        over: counter.value > (counter.max ?? Infinity),
      })),
      steps: steps.map(({ title, warnings = [] }, index) => ({
        title,
        index,
        current: index === state.step,
        warned: warnings.length > 0,
      })),
      next: state.step + 1 < steps.length ? state.step + 1 : 0,
    };
  };
  return { id: "guide", label: "QUATUOR.guide.title", template: "core/guide", context };
}

/** What matches the search, from all of the game's tabs. */
function searchTab({ tabs }: Sheet<ActorModel>): Tab<ActorModel> {
  const context = (model: ActorModel, tools: SheetTools): object => {
    for (const tab of tabs) tab.context(model, tools);
    return { lists: [...tools.found.values()] };
  };
  return { id: "search", label: "QUATUOR.sheet.search", context };
}

function conditionsOf(model: ActorModel, editable: boolean): object[] {
  return statusIcons(model.parent).map((status) => {
    const followsScores = isFromScores(model, status.id);
    return {
      ...status,
      clear:
        editable && !followsScores && model.hasPlainStatus(status.id)
          ? t("QUATUOR.status.clear", { name: status.name })
          : "",
      hint: followsScores ? t("QUATUOR.status.fromScores") : "",
    };
  });
}

function chipsOf(model: ActorModel, editable: boolean): object[] {
  return effectChips(model).map((chip) => ({
    ...chip,
    end: editable && chip.left ? t("QUATUOR.effects.end", { name: chip.name }) : "",
  }));
}

/** A compendium's sheet is not in play, and an NPC's is only the model of its tokens, which have their own wounds. */
function tokensNote({ uuid, parent }: ActorModel): string {
  if (parent.pack) return t("QUATUOR.compendium.refused");
  const count = client.world.tokensOf(uuid).length;
  return count > 0 ? t("QUATUOR.sheet.hasTokens", { count }) : "";
}

function mayAnswerByItself(model: ActorModel): boolean {
  return client.user.isGM && client.world.autoNpcs && isNpc(model) && !model.hasPlayerOwner;
}

/** The context of the `core/actor` template: one tab, or for printing all of them. */
export async function sheetContext(
  model: ActorModel,
  sheet: Sheet<ActorModel>,
  state: SheetState,
  editor: Editor,
  printing = false,
): Promise<object> {
  const { parent: actor } = model;
  const { editable } = editor;
  const portrait = { name: actor.name, img: actor.img, kind: t(`TYPES.Actor.${actor.type}`) };
  if (actor.limited) return { ...portrait, limited: true, notes: await proseOf(actor, "system.notes", editable) };

  const editing = editable && state.editing;
  const entries = await unfoldedEntries(model, state);
  const tools = new SheetTools(client, model, editor, editing, entries, state.search);
  const isGuided = editable && model.creating && sheet.guide !== undefined;
  const shown: Tab<ActorModel>[] = [
    ...(isGuided ? [guideTab(sheet, state, new SheetTools(client, model, editor, true, entries))] : []),
    ...sheet.tabs,
    experienceTab(!printing && sheet.advancement !== undefined),
  ].filter((tab) => tab.isShown?.(model, tools) ?? true);
  const tabs = [...shown.filter(({ holdsHistory }) => !holdsHistory), historyTab(model, shown)];
  const active = state.search.trim() ? searchTab(sheet) : (tabs.find(({ id }) => id === state.tab) ?? tabs[0]);
  const panes = (printing || !active ? tabs : [active]).map(async (tab) => ({
    id: tab.id,
    label: displayText(tab.label),
    partial: `q/${tab.template ?? "core/lists"}`,
    placesFavourites: tab.placesFavourites,
    context: {
      editing,
      editable,
      favourites: tab === sheet.tabs[0] && favouritesView(model, sheet, editor, entries),
      holdsEffects: tab.holdsEffects,
      effects: tab.holdsEffects && actorEffectRows(model),
      ...(await Promise.resolve(tab.context(model, tools))),
    },
  }));
  return {
    ...portrait,
    editable,
    editing,
    printing,
    fittedTab: active?.fitsWindow ? active.id : undefined,
    bearsEffects: editable && !isParty(model),
    conditions: isParty(model) ? [] : conditionsOf(model, editable),
    chips: chipsOf(model, editable && !printing),
    gauges: gaugeViews(model, editable),
    namesGauges: client.user.isGM && (editing || (editable && isParty(model))),
    readyMade: readyMadeNote(actor.flags),
    tokens: tokensNote(model),
    keptByGm: mayAnswerByItself(model) && !printing && editor.input("keptByGm", "QUATUOR.sheet.keptByGm"),
    search: state.search,
    nameInput: editable && (editing || isGuided) && editor.nameInput(),
    canGuide: editing && !isGuided && sheet.guide !== undefined,
    header: {
      partial: `q/${sheet.header.template}`,
      context: { editing, editable, ...sheet.header.context(model, tools) },
    },
    nav: tabs.map((tab) => ({ id: tab.id, label: displayText(tab.label), current: tab === active })),
    panes: await Promise.all(panes),
  };
}
