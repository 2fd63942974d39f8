import type { StoredCard } from "../../../src/core/engine/cards/stored.ts";
import type { Entry, FormState } from "../../../src/core/engine/forms/form-state.ts";
import { imagineCard } from "../../../src/core/engine/writes/plan-post.ts";
import type { PostRequest } from "../../../src/core/engine/writes/requests.ts";
import type { MemoryClient } from "../support/client.ts";
import { OpenDialog } from "../support/dialog.ts";
import { Seat } from "../support/table.ts";
import type { Action } from "./actions.ts";
import type { Chance } from "./chance.ts";
import { refusalIn } from "./refusals.ts";
import { typeAtRandom } from "./typing.ts";

/** Either is left out when the action does not get that far. */
interface FreshDialog {
  text?: string;
  declaration?: object;
}

function declarationIn({ actor, data, targets, notices, veil, combat, round }: StoredCard): object {
  return JSON.parse(JSON.stringify({ actor, data, targets, notices, veil, combat, round }));
}

function textOf(state: FormState<any>): string {
  return new OpenDialog(state, undefined!, undefined!).text;
}

/** The user cannot have unticked a box that was not there yet. */
function typeAgain(state: FormState<any>, { name, raw, offered }: Entry) {
  const control = state.inputs.find((each) => each.name === name);
  if (control?.kind === "ticks") {
    const newTicks = (state.valueAt(name) as unknown[]).filter((value) => !offered.includes(value));
    state.enter(name, [raw, newTicks].flat());
  } else if (control) {
    state.enter(name, raw);
  }
}

/** A dialog that its user has typed in and left open while the others play. */
export class LeftDialog {
  #state: FormState<any> | undefined;
  #answer: (result: any) => void = () => {};
  #outcome: Promise<unknown> = Promise.resolve();
  #targets: string[] = [];
  #textWhenLeft = "";

  constructor(
    readonly action: Action,
    readonly seat: Seat,
  ) {}

  get isOpen(): boolean {
    return this.#state !== undefined;
  }

  get text(): string {
    return textOf(this.#state!);
  }

  /** The same user. The first dialog goes to `onFirst`, and any later one is confirmed as it is. */
  #clientWith(onFirst: MemoryClient["onDialog"]): MemoryClient {
    const client: MemoryClient = Object.create(this.seat.client);
    client.onDialog = (state) => {
      client.onDialog = async (later) => later.result();
      return onFirst(state);
    };
    return client;
  }

  /** Resolves once the dialog is open, or once the action has ended without one. */
  open(chance: Chance): Promise<unknown> {
    return new Promise((opened, failed) => {
      const client = this.#clientWith((state) => {
        typeAtRandom(state, chance);
        this.#state = state;
        this.#targets = client.targets;
        this.#textWhenLeft = this.text;
        // From now on, it aims wherever its user aims next.
        Reflect.deleteProperty(client, "targets");
        opened(undefined);
        return new Promise((answer) => (this.#answer = answer));
      });
      this.#outcome = this.action.click(new Seat(client));
      this.#outcome.then(opened, failed);
    });
  }

  /** Makes the same click now and types the same things, but posts nothing. */
  async afresh(): Promise<FreshDialog> {
    const fresh: FreshDialog = {};
    const client = this.#clientWith(async (state) => {
      for (const entry of this.#state!.entries) typeAgain(state, entry);
      fresh.text = textOf(state);
      return state.result();
    });
    async function note(request: object) {
      const { message } = imagineCard(client.world, request as PostRequest, client.user, []);
      fresh.declaration ??= declarationIn(message.stored);
    }
    Object.assign(client, { targets: this.#targets, sendToWriter: note, createCard: note });
    await refusalIn(this.action.click(new Seat(client)));
    return fresh;
  }

  /** Does what its window does after each change. True when it then reads otherwise than when it was left. */
  async catchUp(): Promise<boolean> {
    await this.#state!.refresh();
    return this.text !== this.#textWhenLeft;
  }

  async submit() {
    this.#answer(this.#state!.result());
    await this.#outcome;
  }

  async close() {
    this.#answer(null);
    await this.#outcome;
  }

  declarationOf(card: string): object {
    return declarationIn(this.seat.client.world.message(card)!.stored);
  }
}
