import { type Client, entryText, selectInput, sendCommand, showForm } from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { ERASE_GLYPH } from "../cards/glyphs.ts";
import { EQUIPMENT, findItem } from "../cards/items.ts";

export async function eraseGlyph(client: Client, actor: ChiaroscuroActor, item: string): Promise<void> {
  const glyphs = findItem(actor, EQUIPMENT, item)?.glyphs ?? [];
  const [first] = glyphs;
  if (!first) throw new Refusal("CHIAROSCURO.refuse.noGlyph");
  const options = glyphs.map(({ id, name }) => ({ value: id, label: entryText(actor.type, name) }));
  const result = await showForm(client, {
    title: "CHIAROSCURO.glyph.erase",
    initial: { glyph: first.id },
    controls: () => [selectInput("glyph", "CHIAROSCURO.form.glyphe", options)],
  });
  if (result) await sendCommand(client, actor, ERASE_GLYPH, { item, glyph: result.values.glyph });
}
