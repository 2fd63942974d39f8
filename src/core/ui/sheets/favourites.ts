/** The starred rows and rolls of all the tabs, drawn again on the first. */
import type { ActorModel } from "../../data/actor-model.ts";
import type { ItemModel } from "../../data/item-model.ts";
import { t } from "../../engine/text.ts";
import { client } from "../client.ts";
import type { Editor } from "./editor.ts";
import type { EntryView } from "./entry-view.ts";
import { isFavourite } from "./star.ts";
import { SheetTools } from "./tools.ts";
import type { Sheet } from "./types.ts";
import type { ListSpec, ListView, RowSpec, ScoreExtras, ScoreView } from "./views.ts";

/** Given to each tab in the place of its tools, it notes how the tab would draw each favourite, and builds no other row. */
class FavouriteFinder extends SheetTools {
  readonly rows = new Map<ItemModel, RowSpec>();
  readonly scores = new Map<string, ScoreView>();

  override list<Model extends ItemModel>(spec: ListSpec<Model>): ListView {
    for (const item of spec.items) {
      if (isFavourite(this.model, item.id)) this.rows.set(item, spec.row?.(item) ?? {});
    }
    return super.list({ ...spec, items: [] });
  }

  override score(path: string, name: string, extras: ScoreExtras = {}): ScoreView {
    const view = super.score(path, name, extras);
    const { ref, rollsWith, favouriteName } = extras;
    const key = ref ?? rollsWith;
    if (key && favouriteName && isFavourite(this.model, key))
      this.scores.set(key, { ...view, label: t(favouriteName) });
    return view;
  }
}

/** A favourite keeps one way to use it. Its other buttons, and the box that puts a weapon in hand, stay on its own row. */
function briefRow(item: ItemModel, { buttons = [], toggles = [], ...row }: RowSpec = {}): RowSpec {
  return { ...row, buttons: buttons.slice(0, 1), toggles: item.isRollable ? [] : toggles };
}

/** For the `q/core/favourites` partial; undefined with none. They are drawn as in play, in edit mode too. */
export function favouritesView(
  model: ActorModel,
  { tabs }: Sheet<ActorModel>,
  editor: Editor,
  entries: ReadonlyMap<string, EntryView>,
): object | undefined {
  if (!Object.values(model.favourites).includes(true)) return undefined;
  const finder = new FavouriteFinder(client, model, editor, false, entries);
  for (const tab of tabs) tab.context(model, finder);
  const { rows, scores } = finder;
  const [first] = rows.keys();
  if (!first && scores.size === 0) return undefined;

  const row = (item: ItemModel): RowSpec => briefRow(item, rows.get(item));
  const tools = new SheetTools(client, model, editor, false, entries);
  const title = "QUATUOR.favourites.title";
  return {
    ...(first && tools.list({ title, type: first.type, items: [...rows.keys()], row })),
    title: t(title),
    isBrief: true,
    scores: [...scores].map(([key, view]) => ({ ...view, key })),
  };
}
