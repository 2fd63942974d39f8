import { jsonObject, list } from "../../rules/fields.ts";
import { folded } from "../../rules/input.ts";
import { Refusal } from "../../rules/refusal.ts";
import { inBothLanguages } from "../pack-texts.ts";
import { createItem, type DocumentSource } from "./changes.ts";
import { actorCommand } from "./command.ts";
import { gameIdOf } from "./skills.ts";

/** Gives an actor copies of items that a sheet offers, such as the compendium's. One that it holds is refused. */
export const TAKE_ITEMS = actorCommand(
  "takeItems",
  { items: list(jsonObject<DocumentSource>()) },
  (actor, { items }) => {
    for (const { _id: id, name, type } of items) {
      const isNamed = [id, name].every((word) => typeof word === "string" && word !== "");
      const isOfGame = typeof type === "string" && gameIdOf(type) === gameIdOf(actor.type);
      if (!isNamed || !isOfGame) throw new Refusal("QUATUOR.refuse.malformed");
      const names = inBothLanguages(type, name).map(folded);
      const isHeld = actor.items.some((item) => item.type === type && names.includes(folded(item.name)));
      if (isHeld) throw new Refusal("QUATUOR.take.held", { actor: actor.name, name });
    }
    return { label: "QUATUOR.take.title", changes: items.map(createItem) };
  },
);
