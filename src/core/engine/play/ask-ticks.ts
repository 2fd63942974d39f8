import type { Control } from "../forms/controls.ts";
import type { Preview } from "../forms/form.ts";
import type { Client } from "./client.ts";
import { showForm } from "./prompts.ts";

export interface TicksDialog {
  title: string;
  /** What `effectTicks` gave. */
  ticks: Control | false | undefined;
  preview(ticked: string[]): Preview;
}

/** For a roll with nothing else to declare: there is a dialog only when there is an effect to tick. Null on giving up. */
export async function askTicks(client: Client, dialog: TicksDialog, skipDialog: boolean): Promise<string[] | null> {
  const { title, ticks } = dialog;
  if (!ticks) return [];
  const result = await showForm<{ effects: string[] }>(
    client,
    { title, initial: { effects: [] }, controls: () => [ticks], preview: ({ effects }) => dialog.preview(effects) },
    { skipDialog },
  );
  return result && result.values.effects;
}
