import { html, list, text } from "../../rules/fields.ts";
import { cardType } from "../cards/card.ts";
import { cardKind } from "../cards/kind.ts";
import { displayText } from "../text.ts";

export const SHOWN_ITEM = cardType("item", { name: text(), type: text(), facts: list(text()), html: html() });

/** An item shown to the table. */
export const itemCard = cardKind(SHOWN_ITEM, {
  allowsHelpless: () => true,
  view: ({ data }) => ({
    title: data.name,
    subtitle: displayText(`TYPES.Item.${data.type}`),
    declared: data.facts,
    html: data.html,
  }),
});
