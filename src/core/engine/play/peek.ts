import { Refusal } from "../../rules/refusal.ts";
import type { FormState } from "../forms/form-state.ts";
import type { Preview } from "../forms/form.ts";
import type { Client } from "./client.ts";
import { clientWith } from "./follow-world.ts";

/** What a dialog shows before anything is typed in it. */
export interface Peek {
  /** Undefined when there is no dialog, or it previews nothing. */
  preview?: Preview | undefined;
  /** Why it could not be confirmed as it stands. */
  refusal?: Refusal;
}

/** Looks at the first dialog that `ask` would open, without opening it. Odds shown elsewhere are thus the dialog's own. */
export async function peekAtDialog(client: Client, ask: (client: Client) => unknown): Promise<Peek> {
  const opened: FormState<object>[] = [];
  function openDialog<Values extends object>(state: FormState<Values>): Promise<null> {
    opened.push(state as unknown as FormState<object>);
    return Promise.resolve(null);
  }
  try {
    await ask(clientWith(client, { openDialog }));
    return { preview: opened[0]?.validate() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
