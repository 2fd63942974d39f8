/** What the GM does after a fight: gather the loot, then split the coins. */
import { lootableFoes, lootableInSight } from "../../data/battlefield.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { coinsFor } from "../../engine/goods/coinage.ts";
import { lootDraft, requireLoot } from "../../engine/party/loot.ts";
import { PARTY_TYPE, partyOf } from "../../engine/party/party.ts";
import { coinsToSplit, declareSplit, type Members } from "../../engine/party/split.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { postCard } from "../../engine/play/post.ts";
import { t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { requireParty } from "../../sync/party.ts";
import { isPresent, party } from "../gm/party.ts";
import type { SheetButton } from "../sheets/views.ts";

type HintedButton = SheetButton & { hint: string };

export function gatherButton(): HintedButton {
  return {
    do: "gatherLoot",
    icon: "fa-sack-dollar",
    label: "QUATUOR.loot.gather",
    hint: t("QUATUOR.loot.hint"),
    blocked: lootableInSight().length === 0 ? "QUATUOR.loot.nothing" : undefined,
  };
}

/** None at a table that has no coins. */
export function splitButtons(world: World): HintedButton[] {
  if (coinsFor(world, PARTY_TYPE).every(({ isRemoved }) => isRemoved)) return [];
  const holder = partyOf(world);
  const blocked = holder && coinsToSplit(world, holder).length > 0 ? undefined : "QUATUOR.split.empty";
  return [
    { do: "splitCoins", icon: "fa-divide", label: "QUATUOR.split.title", hint: t("QUATUOR.split.hint"), blocked },
  ];
}

/** From all the fallen in sight or, given its UUID, from one of them, even hidden. */
export async function gatherLoot(client: Client, only?: string): Promise<void> {
  const fallen = (): ActorState[] => (only ? lootableFoes().filter(({ uuid }) => uuid === only) : lootableInSight());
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
