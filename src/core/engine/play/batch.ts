import type { Client } from "./client.ts";
import { clientWith } from "./follow-world.ts";

/** One item's flow, which stops at each of its writes until the others have reached theirs. */
class Flow {
  /** The writes that it is waiting to send. */
  readonly held: (() => void)[] = [];
  failure: { error: unknown } | undefined;
  #onPause = (): void => undefined;

  start(client: Client, play: (client: Client) => unknown): Promise<void> {
    const paused = this.#nextPause();
    const holding = clientWith(client, {
      sendToWriter: (request) => this.#hold(() => client.sendToWriter(request)),
      createCard: (request, plan) => this.#hold(() => client.createCard(request, plan)),
    });
    void this.#run(() => play(holding));
    return paused;
  }

  /** Sends what it holds, and resolves at its next write or at its end. */
  resume(): Promise<void> {
    const paused = this.#nextPause();
    for (const send of this.held.splice(0)) send();
    return paused;
  }

  async #run(play: () => unknown): Promise<void> {
    try {
      await play();
    } catch (error) {
      this.failure = { error };
    }
    this.#onPause();
  }

  #nextPause(): Promise<void> {
    return new Promise((resolve) => (this.#onPause = resolve));
  }

  #hold<Result>(write: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve) => {
      this.held.push(() => resolve(write()));
      this.#onPause();
    });
  }
}

/**
 * Plays the same flow for several items, with the client that it is given, and sends their writes together. Dialogs
 * and dice come one item after the other. Each card or command stands alone: one that is refused stops no other, and
 * the first refusal is thrown at the end.
 */
export async function inOneBatch<Item>(
  client: Client,
  items: Iterable<Item>,
  play: (client: Client, item: Item) => unknown,
): Promise<void> {
  const flows: Flow[] = [];
  for (const item of items) {
    const flow = new Flow();
    flows.push(flow);
    await flow.start(client, (holding) => play(holding, item));
  }
  for (;;) {
    const waiting = flows.filter(({ held }) => held.length > 0);
    if (waiting.length === 0) break;
    await Promise.all(waiting.map((flow) => flow.resume()));
  }
  const failure = flows.find((flow) => flow.failure)?.failure;
  if (failure) throw failure.error;
}
