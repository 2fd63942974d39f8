import { turnDeed } from "../combat/actions.ts";
import { idOf, requireActor, requireOwner } from "../foundry/lookups.ts";
import type { Deed } from "../game.ts";
import { Account } from "../ledger/account.ts";
import { LEDGER_DEEDS } from "../ledger/deeds.ts";
import { saveAccounts } from "../ledger/save.ts";
import { gameOf } from "../registry.ts";
import { undoRefusal } from "../ledger/undo.ts";
import { Refusal } from "../rules/refusal.ts";
import type { DeedRequest } from "./requests.ts";

function deedNamed(actor: Actor, name: string): Deed {
  const deeds = new Map(Object.entries({ ...gameOf(actor.type)?.deeds, ...LEDGER_DEEDS, turn: turnDeed }));
  const deed = deeds.get(name);
  if (!deed) throw new Refusal("QUATUOR.refuse.malformed");
  return deed;
}

function undo(account: Account, request: DeedRequest, user: User): void {
  const receipt = account.receipts.find(({ key, undoneBy }) => key === request.input.key && !undoneBy);
  if (!receipt) throw new Refusal("QUATUOR.refuse.stale");
  const refusal = undoRefusal(receipt, account.receipts, user);
  if (refusal) throw new Refusal(refusal.key);
  account.reverse(receipt, request.id, idOf(user));
}

/** A deed touches one actor, so its one write is all or nothing, and its receipt shows that it was done. */
export async function carryOutDeed(request: DeedRequest, user: User): Promise<void> {
  const actor = requireActor(request.actor);
  requireOwner(user, request.actor);
  const account = new Account(actor);
  if (account.receipts.some((receipt) => [receipt.request, receipt.undoneBy].includes(request.id))) return;
  if (request.deed === "undo") {
    undo(account, request, user);
  } else {
    const { label, note = "", changes } = deedNamed(actor, request.deed)(actor, request.input);
    const { id } = request;
    account.apply(changes, { key: id, request: id, user: idOf(user), time: Date.now(), card: "", label, note });
  }
  account.requireBounds();
  await saveAccounts([account]);
}
