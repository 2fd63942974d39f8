import {
  actorCommand,
  type Change,
  changesTo,
  effectSource,
  type EffectState,
  effectState,
  entryText,
  inBothLanguages,
  type ItemState,
  type Modifier,
} from "../../../core/engine/index.ts";
import { Refusal, text } from "../../../core/rules/index.ts";
import { EQUIPMENT, type EquipmentData, findItem, type Glyph, WEAPON } from "./items.ts";

/** On a weapon, these hold only for the blows struck with it. */
function isOnBlows({ kind, ref }: Modifier): boolean {
  return kind === "damage" || (kind === "tests" && (ref === "" || ref === "attack"));
}

/** What an item's Glyphes do, as effects that it carries. Only a real Active Effect can set a condition. */
export function glyphEffects(item: ItemState & EquipmentData): EffectState[] {
  const occasionOf = (modifier: Modifier): string => (WEAPON.is(item) && isOnBlows(modifier) ? "wielded" : "equipped");
  const written = item.glyphs.flatMap(({ id, effects }) =>
    effects.map((spec, index) => ({ id: `${id}${index}`, spec })),
  );
  return written.flatMap(({ id, spec }) =>
    (["wielded", "equipped"] as const).flatMap((occasion) => {
      const modifiers = spec.modifiers.filter((each) => each.kind !== "condition" && occasionOf(each) === occasion);
      if (modifiers.length === 0) return [];
      const name = entryText(item.type, spec.name);
      return effectState(effectSource(id + occasion, { ...spec, name, modifiers, occasion }), item);
    }),
  );
}

/** A Glyphe written again takes the place of the first. The spell can still be cast when its item has left the sheet. */
export function inscribe(itemId: string, glyph: Glyph): Change[] {
  const earlier = inBothLanguages("chiaroscuroPower", glyph.name).map((name) =>
    changesTo<EquipmentData>(itemId).pullAll("glyphs", { name }),
  );
  return [...earlier, { op: "push", item: itemId, path: "glyphs", entry: glyph, loose: true }];
}

export const ERASE_GLYPH = actorCommand("eraseGlyph", { item: text(), glyph: text() }, (actor, { item, glyph }) => {
  const erased = findItem(actor, EQUIPMENT, item)?.glyphs.find(({ id }) => id === glyph);
  if (!erased) throw new Refusal("CHIAROSCURO.refuse.noGlyph");
  const changes = [changesTo<EquipmentData>(item).pull("glyphs", glyph)];
  return { label: "CHIAROSCURO.glyph.erased", note: erased.name, changes };
});
