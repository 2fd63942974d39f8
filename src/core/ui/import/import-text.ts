import type { GameModels } from "../../data/game.ts";
import { requirePlayedGame } from "../../data/registry.ts";
import type { Remark } from "../../engine/import/shapes.ts";
import { t } from "../../engine/text.ts";
import { notify } from "../../foundry/notifications.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { worldDestination } from "./destinations.ts";
import { inTurn, someOf, summaryOf, write } from "./history.ts";
import { planFor } from "./planning.ts";
import { contextOf, type Reading, readSources } from "./reading.ts";
import { remarkText } from "./remarks.ts";

export interface ImportOptions {
  /** A sub-type of the game being played. */
  as: string;
}

const REMARKS_SHOWN = 5;

function requireType({ items, actors }: GameModels, type: unknown): string {
  const types = Object.keys({ ...items, ...actors });
  if (typeof type === "string" && types.includes(type)) return type;
  throw new Refusal("QUATUOR.importWindow.refuse.type", { types: types.join(", ") });
}

async function readAs(played: GameModels, text: unknown, type: string): Promise<Reading> {
  const sources = typeof text === "string" && text.trim() !== "" ? [{ file: "", text, type, chosen: {} }] : [];
  const [reading] = await readSources(played, await contextOf(played), sources);
  refuseIf(reading?.refusal);
  if (!reading || reading.rows.length === 0) throw new Refusal("QUATUOR.importWindow.refuse.noRows");
  const stranger = reading.rows.find(({ source }) => source.type !== "" && source.type !== type);
  if (stranger) throw new Refusal("QUATUOR.importWindow.refuse.otherType", { name: stranger.source.name, type });
  return reading;
}

function listed(remarks: readonly Remark[]): string {
  return someOf(remarks.map(remarkText), " ", REMARKS_SHOWN);
}

async function importNow(text: unknown, options: Partial<ImportOptions> | undefined): Promise<(Actor | Item)[]> {
  if (!game.user.isGM) throw new Refusal("QUATUOR.importWindow.refuse.gmOnly");
  const played = requirePlayedGame();
  const type = requireType(played, options?.as);
  const reading = await readAs(played, text, type);
  const world = worldDestination(played);
  const plan = await planFor(played, world, reading.rows);

  const ofRows = plan.rows.flatMap(({ row, remarks }) => remarks.map((remark) => ({ line: row.line, ...remark })));
  const remarks = [...reading.remarks, ...ofRows];
  // With no preview, nobody would see which rows are missing.
  const unreadable = remarks.filter(({ kind }) => kind === "unreadable");
  if (unreadable.length > 0)
    throw new Refusal("QUATUOR.importWindow.refuse.unreadable", { reasons: listed(unreadable) });

  const warning = await write(summaryOf(world.label, plan), plan.writes);
  if (warning) notify("warn", warning);
  if (remarks.length > 0) notify("info", t("QUATUOR.importWindow.remarked", { remarks: listed(remarks) }));
  const ids = new Set(plan.rows.flatMap(({ swap }) => swap?.id ?? []));
  const documents = [...ids].map((id) => (type in played.actors ? game.actors.get(id) : game.items.get(id)));
  return documents.filter((document) => document !== undefined);
}

/** Imports into the world with no window. Gives the document of each row, whether it was made, updated or left as it was. */
export function importText(text: unknown, options?: Partial<ImportOptions>): Promise<(Actor | Item)[]> {
  return inTurn(() => importNow(text, options));
}
