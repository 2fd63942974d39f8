import { type ActorModel, actorModelOf } from "../../data/actor-model.ts";
import { packContents } from "../../data/compendia.ts";
import { playedGame } from "../../data/registry.ts";
import { askForNpc } from "../../engine/npcs/dialog.ts";
import type { NpcSource } from "../../engine/npcs/source.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { presentParty } from "../gm/party.ts";
import { welcome } from "../gm/welcome.ts";
import { copyOf } from "../sheets/take.ts";

function actorData(source: NpcSource): Actor.CreateData {
  const data: object = { ...source, prototypeToken: { name: source.name, texture: { src: source.img } } };
  return structuredClone(data) as Actor.CreateData;
}

function draft(source: NpcSource): ActorModel {
  const model = actorModelOf(new Actor.implementation({ ...actorData(source), _id: client.newId() }));
  if (!model) throw new Error(`${source.type} has no data model`);
  return model;
}

/** Asks the GM for a ready-made NPC, makes it, and opens its sheet. */
export async function createNpc(): Promise<void> {
  const played = playedGame();
  if (!played) return welcome();
  const rules = (await (await played.loadUi()).loadNpcs?.())?.npcs;
  if (!rules) throw new Refusal("QUATUOR.npc.none");
  const catalogue = (await packContents<Item>(played.id, "items")).map((item) => copyOf(item, client.newId()));
  const source = await askForNpc(client, rules, { catalogue, party: presentParty(), draft });
  if (source) await openSheet(await Actor.implementation.create(actorData(source)));
}
