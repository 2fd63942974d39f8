/** What the GM does after a fight: gather the loot, then split the coins. */
import { lootableFoes, lootableInSight } from "../../data/battlefield.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { lootDraft, requireLoot } from "../../engine/party/loot.ts";
import { partyOf } from "../../engine/party/party.ts";
import { declareSplit, type Members } from "../../engine/party/split.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { postCard } from "../../engine/play/post.ts";
import { requireParty } from "../../sync/party.ts";
import { isPresent, party } from "../gm/party.ts";

/** From all the fallen in sight or, given its UUID, from one of them, even hidden. */
export async function gatherLoot(client: Client, only?: string): Promise<void> {
  const fallen = (): ActorState[] =>
    only ? lootableFoes().filter(({ uuid }) => uuid === only) : lootableInSight();
  requireLoot(fallen());
  const { uuid } = await requireParty();
  await postCard(client, undefined, lootDraft(fallen(), uuid));
}

function members(): Members {
  const all = party();
  return { all, present: all.filter(({ parent }) => isPresent(parent)).map(({ uuid }) => uuid) };
}

export async function splitCoins(client: Client): Promise<void> {
  const draft = await followWorld(client, (live) => declareSplit(live, partyOf(live.world), members()));
  await postCard(client, undefined, draft);
}
