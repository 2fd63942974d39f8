import type { Entry, FormState } from "../forms/form-state.ts";
import type { FormResult } from "../forms/form.ts";
import type { Client } from "./client.ts";

/** What the user did in a dialog that they have submitted. */
interface GivenAnswer {
  entries: readonly Entry[];
  alternative: string;
}

type Progress<Outcome> = { outcome: Outcome } | { dialog: FormState<object> };

/** The same client, with some of its members replaced. */
export function clientWith(client: Client, overrides: Partial<Client>): Client {
  return Object.assign(Object.create(client) as Client, overrides);
}

/** Runs `ask` with the answers given so far, up to its end or to the first dialog that has no answer yet. */
async function replay<Outcome>(
  client: Client,
  ask: (client: Client) => Outcome | Promise<Outcome>,
  answers: ReadonlyMap<string, GivenAnswer>,
): Promise<Progress<Outcome>> {
  const unanswered: FormState<object>[] = [];
  function openDialog<Values extends object>(state: FormState<Values>): Promise<FormResult<Values> | null> {
    const answer = answers.get(state.signature);
    if (!answer) {
      unanswered.push(state as unknown as FormState<object>);
      return Promise.resolve(null);
    }
    state.replay(answer.entries);
    return Promise.resolve(state.result(answer.alternative));
  }
  const outcome = await ask(clientWith(client, { openDialog }));
  const [dialog] = unanswered;
  return dialog ? { dialog } : { outcome };
}

/**
 * Keeps the dialogs that `ask` opens in step with the world. `ask` is run again from its start whenever the world
 * changes, and once more at the end, with what the user has typed. So it must only read, and must look its actor up
 * each time. Null when a dialog is closed.
 */
export async function followWorld<Outcome>(
  client: Client,
  ask: (client: Client) => Outcome | Promise<Outcome>,
): Promise<Outcome | null> {
  // Aiming elsewhere or changing the chat's mode is for the next roll, not for the one whose dialog is open.
  const targets = client.targetedActors().map(({ uuid }) => uuid);
  const mode = client.chosenMode();
  const pinned = clientWith(client, {
    targetedActors: () => targets.flatMap((uuid) => client.world.actor(uuid) ?? []),
    chosenMode: () => mode,
  });

  const answers = new Map<string, GivenAnswer>();
  for (;;) {
    const progress = await replay(pinned, ask, answers);
    if ("outcome" in progress) return progress.outcome;
    const { dialog } = progress;
    dialog.follow(async () => {
      const latest = await replay(pinned, ask, answers);
      return "dialog" in latest ? latest.dialog : undefined;
    });
    const result = await client.openDialog(dialog);
    if (!result) return null;
    answers.set(dialog.signature, { entries: dialog.entries, alternative: result.alternative });
  }
}
