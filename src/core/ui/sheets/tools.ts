import type { ActorModel } from "../../data/actor-model.ts";
import type { ItemModel } from "../../data/item-model.ts";
import type { DerivedValue } from "../../engine/actors/actor.ts";
import { isNpc } from "../../engine/actors/names.ts";
import { foldedNames, isSkill } from "../../engine/actors/skills.ts";
import type { Option } from "../../engine/forms/controls.ts";
import { isGoods } from "../../engine/goods/stacks.ts";
import { isParty } from "../../engine/party/party.ts";
import type { Client } from "../../engine/play/client.ts";
import { displayText, numeral, sumInWords, t } from "../../engine/text.ts";
import { folded } from "../../rules/input.ts";
import { valueAt } from "../../rules/json.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import { priceFacts, type PurseView, purseView } from "../goods/views.ts";
import type { Editor } from "./editor.ts";
import { type EntryView, iconOf } from "./entry-view.ts";
import { poolView } from "./pool-view.ts";
import { starView } from "./star.ts";
import type { SheetButton, ScoreExtras, ScoreView, PoolView, ListSpec, ListView } from "./views.ts";

const USE_BUTTON: SheetButton = { do: "useItem", label: "QUATUOR.power.use", icon: "fa-wand-sparkles" };

/** Builds what the core's partials draw. Labels are keys of `lang/`, or text. */
export class SheetTools {
  /** The rows of every list built so far, by title, which is what a search shows. */
  readonly found = new Map<string, ListView>();
  /** The items listed so far, and the titles of empty lists: what two tabs show is printed once. */
  readonly #listed = new Set<string>();

  constructor(
    readonly client: Client,
    protected readonly model: ActorModel,
    private readonly editor: Editor,
    readonly editing: boolean,
    /** What the unfolded rows show, by their key. */
    private readonly entries: ReadonlyMap<string, EntryView>,
    private readonly search = "",
  ) {}

  get editable(): boolean {
    return this.editor.editable;
  }

  /** For `q/core/control` (with its label) or `q/core/input` (bare). The label is `<GAME>.field.<path>` by default. */
  input(path: string, name?: string, options?: Option[]): ControlView {
    return this.editor.input(path, name, options);
  }

  /** A stored number: typed in edit mode, rolled in play mode. */
  score(path: string, name: string, extras: ScoreExtras = {}): ScoreView {
    const parts = this.model.partsOf(path, name);
    return {
      ...this.#named(name, extras),
      value: numeral(Number(valueAt(this.model, path))),
      sum: parts.length > 1 ? sumInWords(parts) : "",
      input: this.editing ? this.input(path, name) : undefined,
      derived: false,
    };
  }

  /** A derived number: its sum in a tooltip, and an adjustment to type in edit mode. */
  derived({ id, value, parts }: DerivedValue, name: string, extras: ScoreExtras = {}): ScoreView {
    const adjustment = t("QUATUOR.sheet.adjustmentOf", { name });
    return {
      ...this.#named(name, extras),
      value: numeral(value),
      sum: sumInWords(parts),
      input: this.editing ? { ...this.input(`adjustments.${id}`, adjustment), placeholder: "±" } : undefined,
      derived: true,
    };
  }

  pool(path: string): PoolView {
    const pool = this.model.pools().find((candidate) => candidate.path === path);
    if (!pool) throw new Error(`${this.model.parent.type} has no pool at ${path}`);
    return poolView(pool, this.editable);
  }

  /** For `q/core/purse`. An NPC's empty purse shows only in edit mode. */
  purse(): PurseView | undefined {
    const view = purseView(this.client, this.model, this.editable, this.editing);
    return view?.isEmpty && isNpc(this.model) && !this.editing ? undefined : view;
  }

  list<Model extends ItemModel>(spec: ListSpec<Model>): ListView {
    const { editable, editing } = this;
    const wanted = folded(this.search);
    const items = wanted
      ? spec.items.filter((item) => foldedNames(item).some((name) => name.includes(wanted)))
      : spec.items;
    // What lies in the party's stash is neither rolled nor used from there.
    const isAtHand = !isParty(this.model);
    const rows = items.map((item) => {
      const { inputs = [], toggles = [], buttons = [], ...row } = spec.row?.(item) ?? {};
      const controls = [...(editing ? inputs : []), ...toggles].map((path) => {
        const options = item.inputs()[path];
        return this.editor.input(path, undefined, options === false ? undefined : options, item.parent);
      });
      const { id, name, isRollable } = item;
      const facts = row.note === undefined ? item.facts() : [row.note];
      const note = [...facts, ...priceFacts(this.client.world, item)].filter(Boolean).join(" · ");
      const showsGive = buttons.some((button) => button.do.startsWith("give"));
      const give = !showsGive && isGoods(item) && item.isAvailable && t("QUATUOR.transfer.giveItem", { name });
      const rollable = editable && isAtHand && isRollable;
      const all = isAtHand && item.isUsable ? [USE_BUTTON, ...buttons] : buttons;
      const reading = this.#reading(spec.title, item);
      const star = editable && isAtHand && starView(this.model, id, name);
      return { ...row, ...reading, id, name, note, give, star, controls, rollable, buttons: editable ? all : [] };
    });
    const empty = editable ? "QUATUOR.sheet.emptyList" : "QUATUOR.sheet.nothing";
    const name = t(`TYPES.Item.${spec.type}`);
    const add = {
      type: spec.type,
      preset: JSON.stringify(spec.preset ?? {}),
      imposed: JSON.stringify(spec.imposed ?? {}),
      label: t("QUATUOR.sheet.add", { name }),
    };
    const words = {
      edit: t("QUATUOR.sheet.edit"),
      remove: t("QUATUOR.sheet.delete"),
      post: t("QUATUOR.sheet.post"),
      unfold: t("QUATUOR.entry.unfold"),
    };
    const contents = rows.length > 0 ? rows.map(({ id }) => id) : [spec.title];
    const isRepeat = contents.every((key) => this.#listed.has(key));
    for (const key of contents) this.#listed.add(key);
    // An NPC has all on one page, which needs the room. A row that shows no star has one once unfolded.
    const showsStars = !editing && !isNpc(this.model);
    const view = { title: displayText(spec.title), rows, add, words, empty, editable, editing, showsStars, isRepeat };
    const earlier = this.found.get(view.title)?.rows ?? [];
    if (rows.length > 0 && !isRepeat) this.found.set(view.title, { ...view, rows: [...earlier, ...rows] });
    const holdsPurse = spec.type.endsWith("Gear") && isAtHand;
    return holdsPurse ? { ...view, purse: this.purse() } : view;
  }

  /** In play, only the lists that hold something. */
  inUse(lists: ListView[]): ListView[] {
    return lists.filter(({ rows }) => this.editing || rows.length > 0);
  }

  /** An item that two lists show unfolds in one at a time. Skills are many and alike, so they have no icon. */
  #reading(title: string, item: ItemModel): object {
    const key = `${title}/${item.id}`;
    const entry = this.entries.get(key);
    const icon = isSkill(item) ? undefined : iconOf(item);
    return { key, entry, icon, isUnfolded: entry !== undefined };
  }

  #named(name: string, extras: ScoreExtras): Pick<ScoreView, keyof ScoreExtras | "label" | "star"> {
    const { ref, rollsWith, favouriteName, note } = extras;
    const label = displayText(name);
    if (!this.editable) return { label, note };
    const key = ref ?? rollsWith;
    const star = key && favouriteName && !this.editing ? starView(this.model, key, t(favouriteName)) : undefined;
    return { ...extras, label, star };
  }
}
