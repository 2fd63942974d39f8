/** Long lists of choices on an item's sheet: those chosen as tags, the others one group at a time. */
import type { ItemModel } from "../../data/item-model.ts";
import { createQueue } from "../../engine/queue.ts";
import { t } from "../../engine/text.ts";
import { folded } from "../../rules/input.ts";
import { valueAt } from "../../rules/json.ts";
import type { Tag, TagGroup, TagPicker } from "./item-layout.ts";

export interface PickerState {
  /** The value of the open group's `whole`. Blank while none is open. */
  group: string;
  search: string;
}

export interface ChoiceView extends Tag {
  isChosen: boolean;
  isWhole: boolean;
  /** Its whole group is chosen, so that choosing it would add nothing. */
  isImplied: boolean;
}

/** For the `q/core/tag-picker` partial. */
export interface PickerView {
  title: string;
  hint: string;
  search: string;
  chosen: (Tag & { isWhole: boolean; remove: string })[];
  groups: { value: string; label: string; isOpen: boolean }[];
  choices: ChoiceView[];
  isFruitless: boolean;
}

function isAmong(tags: readonly Tag[], { path, value }: Tag): boolean {
  return tags.some((tag) => tag.path === path && tag.value === value);
}

function choicesOf({ whole, tags }: TagGroup, chosen: readonly Tag[]): ChoiceView[] {
  return [whole, ...tags].map((tag) => {
    const isChosen = isAmong(chosen, tag);
    return { ...tag, isChosen, isWhole: tag === whole, isImplied: !isChosen && isAmong(chosen, whole) };
  });
}

export function pickerView(item: ItemModel, picker: TagPicker<ItemModel>, state: PickerState): PickerView {
  const groups = picker.groups(item);
  const chosen = picker.chosen(item);
  const wholes = groups.map(({ whole }) => whole);
  const wanted = folded(state.search);
  const open = wanted ? undefined : groups.find(({ whole }) => whole.value === state.group);
  const isWanted = ({ label }: Tag): boolean => wanted !== "" && folded(label).includes(wanted);
  const choices = open ? choicesOf(open, chosen) : groups.flatMap((group) => choicesOf(group, chosen)).filter(isWanted);
  const named = (tag: Tag): string => (isAmong(wholes, tag) ? t(picker.wholeLabel, { name: tag.label }) : tag.label);
  return {
    title: t(picker.title),
    hint: t(picker.hint),
    search: state.search,
    chosen: chosen.map((tag) => ({
      ...tag,
      label: named(tag),
      isWhole: isAmong(wholes, tag),
      remove: t("QUATUOR.entry.removeTag", { name: tag.label }),
    })),
    groups: wholes.map((whole) => ({ value: whole.value, label: whole.label, isOpen: whole === open?.whole })),
    choices: choices.map((choice) => ({ ...choice, label: named(choice) })),
    isFruitless: wanted !== "" && choices.length === 0,
  };
}

const inTurn = createQueue();

/** A list is stored whole, so each write waits for the one before it: of two quick clicks, both count. */
export function setTag(item: Item, path: string, value: string, isChosen: boolean): Promise<unknown> {
  return inTurn(() => {
    const others = (valueAt(item._source.system, path) as string[]).filter((stored) => stored !== value);
    const changes: object = { [`system.${path}`]: isChosen ? [...others, value] : others };
    return item.update(changes);
  });
}
