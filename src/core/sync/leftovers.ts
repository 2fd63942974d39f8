/** Takes back what a writer left on an actor when it went away before it had written the card. */
import { foundryWorld } from "../data/world.ts";
import type { ActorState } from "../engine/actors/actor.ts";
import type { CardWrite } from "../engine/actors/stored.ts";
import { SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { userRef } from "../foundry/lookups.ts";
import { notify } from "../foundry/notifications.ts";
import { valueAt } from "../rules/json.ts";
import { Refusal } from "../rules/refusal.ts";
import { hasTaken } from "./cards.ts";
import { TICKET_MS } from "./protocol.ts";
import { pause } from "./relay.ts";
import { rollBack } from "./save.ts";

/** How long the previous writer's last write is given to land. */
export const HANDOVER_MS = 750;

/** On a user: the requests that had reached their card when that user deleted it. */
const VOUCHED = `flags.${SYSTEM}.vouched`;

/** The requests that this tab knows to stand, whatever their card's author has done to it since. */
const standing = new Set<string>();

export function rememberStanding(request: string): void {
  standing.add(request);
}

function listAt<Entry>(root: unknown, path: string): Entry[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? (list as Entry[]) : [];
}

/** Read from the stored data, so that no unlinked token's actor has to be built. */
function lastCardWrites(): CardWrite[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const sources = [...game.actors.map(({ _source }) => _source), ...tokens.map(({ _source }) => _source.delta)];
  return sources.flatMap((source) => listAt<CardWrite>(source, "system.lastCardWrite"));
}

function stands({ card, request }: CardWrite): boolean {
  const isVouched = (user: User): boolean => listAt<string>(user, VOUCHED).includes(request);
  const isUnreadable = game.messages.invalidDocumentIds.has(card);
  if (standing.has(request) || hasTaken(card, request) || isUnreadable || game.users.some(isVouched)) {
    standing.add(request);
  }
  return standing.has(request);
}

/** Another writer who is still connected may be about to write the card. */
function isMineToSettle({ actor, writer }: CardWrite): boolean {
  if (writer === game.user.id) return foundryWorld.owns(userRef(game.user), actor);
  return !foundryWorld.user(writer)?.active && writerFor(foundryWorld, actor)?.id === game.user.id;
}

function isInLog({ actor, request }: CardWrite): boolean {
  const log = foundryWorld.actor(actor)?.receipts ?? [];
  return log.some((receipt) => receipt.request === request || receipt.undoneBy === request);
}

/** Whether a write to this actor has neither reached its card nor been taken back. Another would make it stand. */
export function hasLeftover(actor: ActorState): boolean {
  const writes = (actor.storedAt("lastCardWrite") ?? []) as unknown as CardWrite[];
  return writes.some((write) => write.actor === actor.uuid && !stands(write) && isInLog(write));
}

export function leftovers(): CardWrite[] {
  const found = lastCardWrites().filter((write) => !stands(write) && isMineToSettle(write) && isInLog(write));
  // A copied token names the same actor as its original.
  return [...new Map(found.map((write) => [write.actor, write])).values()];
}

/** A sender who is still there sends the request again, and it then costs what it should. */
async function reportUnlessResent({ actor, card, request }: CardWrite): Promise<void> {
  await pause(TICKET_MS);
  if (hasTaken(card, request) || standing.has(request)) return;
  notify("warn", t("QUATUOR.wait.takenBack", { name: foundryWorld.actor(actor)?.name ?? "" }));
}

async function takeBack(write: CardWrite): Promise<void> {
  try {
    await rollBack([write]);
    void reportUnlessResent(write);
  } catch (error) {
    // A refusal means that the sheet was edited by hand since, which has the last word. A failure is tried again later.
    if (error instanceof Refusal) standing.add(write.request);
    else console.warn(error);
  }
}

/** For the leading tab, between two requests. */
export async function takeBackLeftovers(): Promise<void> {
  if (leftovers().length === 0) return;
  await pause(HANDOVER_MS);
  await Promise.all(leftovers().map(takeBack));
}

/** A deleted card looks like one that was never written. So whoever deletes it first records that it was. */
export async function vouchForCards(deleted: readonly { id: string | null }[]): Promise<void> {
  const ids = new Set(deleted.map(({ id }) => id));
  const writes = lastCardWrites();
  const isLosingProof = ({ card, request }: CardWrite): boolean => ids.has(card) && hasTaken(card, request);
  if (!writes.some(isLosingProof)) return;
  // Every write that stands is named, so that two deletions at once do not erase each other's record.
  const vouched = new Set(writes.filter(stands).map(({ request }) => request));
  const changes: object = { [VOUCHED]: [...vouched] };
  await game.user.update(changes);
}
