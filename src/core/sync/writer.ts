import { storedCard } from "../data/card-model.ts";
import { foundryWorld } from "../data/world.ts";
import { rootOf } from "../engine/cards/chain.ts";
import type { StoredCard } from "../engine/cards/stored.ts";
import { requireOwner, type UserRef } from "../engine/world.ts";
import { readRequest, type StoreRequest, type WriteRequest } from "../engine/writes/requests.ts";
import { isLeadingTab, watchTabs } from "../foundry/tabs.ts";
import { phrase, Refusal } from "../rules/refusal.ts";
import { hasTaken } from "./cards.ts";
import { commit, type Job } from "./commit.ts";
import { isNewerWorld } from "./format-guard.ts";
import { answerTo, writes } from "./inbox.ts";
import { jobFor } from "./jobs.ts";
import { HANDOVER_MS, leftovers, takeBackLeftovers } from "./leftovers.ts";
import { type Outcome, TICKET_MS } from "./protocol.ts";
import { openRelay, pause } from "./relay.ts";

function outcomeOf(error: unknown): Outcome {
  if (error instanceof Refusal) return { key: error.key, words: error.words };
  console.warn(error);
  return phrase("QUATUOR.refuse.failed");
}

async function store(request: StoreRequest, sender: UserRef): Promise<void> {
  const message = game.messages.get(request.card);
  const stored = storedCard(message);
  if (!message || !stored) throw new Refusal("QUATUOR.refuse.cardGone");
  if (hasTaken(request.card, request.id)) return;
  if (game.users.activeGM || !message.isAuthor) throw new Refusal("QUATUOR.refuse.notYours");
  requireOwner(foundryWorld, sender, stored.actor);
  const { moves, requests, idle, undoneFor } = request.system as Partial<StoredCard>;
  await message.update({ system: { moves, requests, idle, undoneFor } });
}

/** The actor that a request is for, and the chain that it starts or joins. */
function subjectsOf(request: WriteRequest): string[] {
  if (request.op === "deed") return [request.actor];
  const card = request.op === "post" ? request.answers || request.id : request.card;
  return [request.actor, rootOf(foundryWorld, card)];
}

/** Requests that share no actor and no chain, and so can be planned from one state of the world and written at once. */
class Wave {
  readonly #jobs = new Map<Job, (error: unknown) => void>();
  readonly #subjects = new Set<string>();

  async add(
    request: Exclude<WriteRequest, StoreRequest>,
    sender: UserRef,
    fail: (error: unknown) => void,
  ): Promise<void> {
    const isTaken = (subject: string): boolean => this.#subjects.has(subject);
    if (subjectsOf(request).some(isTaken)) await this.write();
    let job = jobFor(request, sender);
    if (job.edits.some(({ actor }) => isTaken(actor.uuid))) {
      await this.write();
      job = jobFor(request, sender);
    }
    this.#jobs.set(job, fail);
    for (const subject of [...subjectsOf(request), ...job.edits.map(({ actor }) => actor.uuid)])
      this.#subjects.add(subject);
  }

  async write(): Promise<void> {
    for (const [job, error] of await commit([...this.#jobs.keys()])) this.#jobs.get(job)?.(error);
    this.#jobs.clear();
    this.#subjects.clear();
  }
}

/** Carries out one sender's requests. Each stands or fails by itself. */
async function carryOut(sent: readonly unknown[], sender: UserRef): Promise<Outcome[]> {
  const outcomes: Outcome[] = sent.map(() => null);
  const wave = new Wave();
  for (const [index, each] of sent.entries()) {
    const fail = (error: unknown): void => void (outcomes[index] = outcomeOf(error));
    try {
      if (isNewerWorld()) throw new Refusal("QUATUOR.migration.newerWorld");
      const request = readRequest(each);
      if (request.op === "store") await store(request, sender);
      else await wave.add(request, sender, fail);
    } catch (error) {
      fail(error);
    }
  }
  await wave.write();
  if (outcomes.some((outcome) => outcome !== null)) void tidyUpLater();
  return outcomes;
}

async function tidyUp(): Promise<void> {
  if (isNewerWorld() || !(await isLeadingTab())) return;
  await takeBackLeftovers();
  void tidyUpLater();
}

let isTidyingDue = false;

/** What could not be taken back is tried again, even if no other request comes to this tab. */
async function tidyUpLater(): Promise<void> {
  if (isTidyingDue || leftovers().length === 0) return;
  isTidyingDue = true;
  await pause(TICKET_MS);
  isTidyingDue = false;
  await writes.add(tidyUp);
}

export function startWriter(): void {
  openRelay((packet, sender) => answerTo(packet, sender, { tidyUp, carryOut }));
  watchTabs();
  void writes.add(tidyUp);
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) void writes.add(() => pause(HANDOVER_MS).then(tidyUp));
  });
}
