import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import { whyCannotAct } from "../actors/incapacity.ts";
import { publicName } from "../actors/names.ts";
import { findRollable } from "../actors/rollables.ts";
import { findSkill, isSkill, type MissingSkill, missingSkillName } from "../actors/skills.ts";
import { whyNoShot } from "../ammunition/shots.ts";
import type { Draft } from "../cards/draft.ts";
import { readRollOptions, type RollOptions } from "../forms/roll-options.ts";
import { requireOwner } from "../world.ts";
import type { Client } from "./client.ts";
import { declareAndPost } from "./post.ts";
import { pickToken } from "./prompts.ts";

/** The skill that a name means at this table, for an actor that lacks it. */
export async function findMissingSkill(
  client: Client,
  actor: ActorState,
  ref: string,
): Promise<MissingSkill | undefined> {
  const { world } = client;
  const onSheets = world.actors().flatMap(({ items }) => items);
  for (const items of [await client.catalogueOf(actor), onSheets]) {
    const skills = items.filter(isSkill).filter(({ type }) => world.gameOf(type) === world.gameOf(actor.type));
    const example = findSkill(skills, ref);
    if (example) return { example, name: example.slug ? missingSkillName(example.type, example.slug) : example.name };
  }
  return undefined;
}

async function openRollDialog(
  client: Client,
  actor: ActorState,
  ref: string,
  options: RollOptions,
): Promise<Draft | null> {
  const dialogs = client.dialogsOf(actor);
  const rollable = findRollable(actor, ref);
  const score = actor.rollables().find((candidate) => candidate.ref === rollable);
  if (!score?.whileHelpless) refuseIf(whyCannotAct(actor));
  if (typeof rollable === "object") refuseIf(whyNoShot(actor, rollable, publicName(client.world, actor)));
  if (dialogs && rollable) return dialogs.declareRoll(client, actor, rollable, options);

  const missing = await findMissingSkill(client, actor, ref);
  if (missing && dialogs?.declareUntrained) return dialogs.declareUntrained(client, actor, missing, options);
  throw new Refusal("QUATUOR.refuse.nothingToRoll", { name: actor.name, ref });
}

/** Opens the game's dialog for a skill, a weapon or a score. A skill that the actor lacks is rolled untrained. */
export async function declareRoll(
  client: Client,
  actor: ActorState,
  ref: string,
  options: RollOptions,
): Promise<Draft | null> {
  requireOwner(client.world, client.user, actor.uuid);
  const draft = await openRollDialog(client, actor, ref, readRollOptions(options));
  if (!draft) return null;
  return { ...draft, mode: options.mode ?? draft.mode, veil: options.hidden ? "difficulty" : draft.veil };
}

/** The whole flow for one skill, weapon or score: dialog, dice, card. Gives the card's id. */
export async function makeRoll(
  client: Client,
  actor: ActorState,
  ref: string,
  options: RollOptions = {},
): Promise<string | undefined> {
  requireOwner(client.world, client.user, actor.uuid);
  const isItem = itemOf(actor, ref) !== undefined;
  return declareAndPost(client, actor, (live, roller) => {
    // It was deleted while its dialog was open, or this token never had it.
    if (isItem && !itemOf(roller, ref)) throw new Refusal("QUATUOR.refuse.itemGone");
    return declareRoll(live, roller, ref, options);
  });
}

/** An item as a macro remembers it: by its name too, for a token that has its own copy, and for once it is deleted. */
export interface ItemRef {
  id: string;
  name: string;
}

/** Rolls that item, or else what the roller has under its name. Gives the card's id. */
export async function rollItem(
  client: Client,
  actor: ActorState,
  { id, name }: ItemRef,
  options: RollOptions,
): Promise<string | undefined> {
  const roller = await pickToken(client, actor, options.skipDialog);
  return roller && makeRoll(client, roller, itemOf(roller, id) ? id : name, options);
}
