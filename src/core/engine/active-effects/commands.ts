import { text } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { createEffect, deleteEffect } from "../actors/changes.ts";
import { actorCommand } from "../actors/command.ts";
import { DOCUMENT_ID } from "../system.ts";
import { effectSource } from "./source.ts";
import { EFFECT } from "./spec.ts";

export const ADD_EFFECT = actorCommand("addEffect", { id: text(), effect: EFFECT }, (_actor, { id, effect }) => {
  if (!DOCUMENT_ID.test(id) || effect.name === "") throw new Refusal("QUATUOR.refuse.malformed");
  return { label: "QUATUOR.effects.added", changes: [createEffect(effectSource(id, effect))] };
});

export const END_EFFECT = actorCommand("endEffect", { id: text() }, (_actor, { id }) => ({
  label: "QUATUOR.effects.ended",
  changes: [deleteEffect(id)],
}));
