/** Gathers what is read of an item: its game's facts, then those that all items have. */
import type { ItemModel } from "../../data/item-model.ts";
import { t } from "../../engine/text.ts";
import { client } from "../client.ts";
import { itemEffectRows, workingsView } from "../effects/views.ts";
import { loadItemLayout } from "../games.ts";
import { priceText } from "../goods/views.ts";
import { enrichedText } from "./editor.ts";
import type { EntryView, Passage, Stat } from "./entry-view.ts";
import { StoredFacts } from "./stored-facts.ts";

function quantityStat(item: ItemModel): Stat | undefined {
  const quantity = item.storedAt("quantity");
  if (typeof quantity !== "number" || quantity === 1) return undefined;
  return { label: t("QUATUOR.entry.quantity"), value: String(quantity) };
}

/** A single working has a line for each of its facts. Several have one line each, to be compared. */
function workingsPassage(item: ItemModel): Passage {
  const rows = workingsView(item)?.rows ?? [];
  const lines = rows.flatMap(({ name, facts }) =>
    name || rows.length > 1 ? { name, text: facts.join(" · ") } : facts.map((text) => ({ name, text })),
  );
  return { title: t("QUATUOR.power.working"), lines };
}

function effectsPassage(item: ItemModel): Passage {
  // One that comes from the item's own data is told by its game, with that data.
  const rows = itemEffectRows(item).filter(({ isFixed }) => !isFixed);
  const lines = rows.map(({ name, detail, origin, icon, leaning, isOff }) => ({
    name: name === item.name || name === item.parent.name ? "" : name,
    text: detail,
    note: isOff ? `${origin} ${t("QUATUOR.effects.off")}` : origin,
    icon: `${icon} q-${leaning}`,
    isMuted: isOff,
  }));
  return { title: t("QUATUOR.effects.title"), lines };
}

export async function entryView(item: ItemModel): Promise<EntryView> {
  const layout = await loadItemLayout(item.type);
  const stored = new StoredFacts(item);
  const reading = layout.read?.(item, stored) ?? { qualities: item.facts() };
  const { kind = t(`TYPES.Item.${item.type}`), stats = [], qualities = [], passages = [] } = reading;
  const isInUse = item.parent.actor !== null && item.isEquipped === true;
  const allStats = [...stats, stored.stat("ammunition"), quantityStat(item)];
  const allQualities = [
    ...qualities,
    stored.quality("natural") && t("QUATUOR.entry.natural"),
    isInUse && (stored.quality("worn") ?? stored.quality("equipped")),
  ];
  return {
    kind,
    stats: allStats.flatMap((stat) => (stat ? [stat] : [])),
    qualities: allQualities.flatMap((quality) => (quality ? [quality] : [])),
    passages: [...passages, workingsPassage(item), effectsPassage(item)].filter(({ lines }) => lines.length > 0),
    price: priceText(client.world, item),
    html: await enrichedText(item.parent, item.description),
  };
}
