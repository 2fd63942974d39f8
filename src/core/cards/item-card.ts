import { html, list, text } from "../foundry/fields.ts";
import { label } from "../foundry/i18n.ts";
import type { CardKind } from "./types.ts";

interface ShownItem {
  name: string;
  type: string;
  facts: string[];
  html: string;
}

/** An item shown to the table. */
export const itemCard: CardKind<ShownItem> = {
  type: "item",
  schema: () => ({ name: text(), type: text(), facts: list(text()), html: html() }),
  view: ({ data }) => ({
    title: data.name,
    subtitle: label(`TYPES.Item.${data.type}`),
    declared: data.facts,
    // The card's author can write anything here, and the server cleans only `content`.
    html: foundry.utils.cleanHTML(data.html),
  }),
};
