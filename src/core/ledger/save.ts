import { actorAt } from "../foundry/lookups.ts";
import { Account } from "./account.ts";

const TRIES = 6;

/** Tries a write again when it fails. Only for writes that do no harm when repeated. */
export async function persistently(write: () => Promise<unknown>): Promise<void> {
  for (let tries = 1; ; tries += 1) {
    try {
      await write();
      return;
    } catch (error) {
      if (tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25 * tries));
    }
  }
}

function itemUpdates(account: Account, side: "start" | "value"): { _id: string; system: object }[] {
  const systems = new Map<string, object>();
  for (const slot of account.changed) {
    if (!slot.item) continue;
    const system = systems.get(slot.item) ?? {};
    foundry.utils.setProperty(system, slot.path, slot[side]);
    systems.set(slot.item, system);
  }
  return [...systems].map(([_id, system]) => ({ _id, system }));
}

function actorUpdate(account: Account): { system: object } {
  const system = { receipts: account.receipts };
  for (const { item, path, value } of account.changed) if (!item) foundry.utils.setProperty(system, path, value);
  return { system };
}

/** An unlinked token's items cannot ride on its actor's update, so they go first and are put back if it fails. */
async function saveToken(account: Account): Promise<void> {
  const { actor } = account;
  const items = itemUpdates(account, "value");
  if (items.length > 0) await actor.updateEmbeddedDocuments("Item", items);
  try {
    await actor.update(actorUpdate(account));
  } catch (error) {
    if (items.length > 0)
      await persistently(() => actor.updateEmbeddedDocuments("Item", itemUpdates(account, "start")));
    throw error;
  }
}

/** Writes each actor's values together with its receipts; the world's actors go in one batch. */
export async function saveAccounts(accounts: readonly Account[]): Promise<void> {
  const changed = accounts.filter((account) => account.hasChanged);
  for (const { actor, newItems } of changed) {
    if (newItems.length === 0) continue;
    await actor.createEmbeddedDocuments("Item", newItems as Item.CreateData[], { keepId: true });
  }
  const updates = changed
    .filter(({ actor }) => !actor.isToken)
    .map((account) => {
      const items = itemUpdates(account, "value");
      return { _id: account.actor.id, ...actorUpdate(account), ...(items.length > 0 && { items }) };
    });
  if (updates.length > 0) await Actor.updateDocuments(updates);
  for (const account of changed) if (account.actor.isToken) await saveToken(account);
  for (const { actor, statuses } of changed) {
    for (const [status, active] of statuses) await persistently(() => actor.toggleStatusEffect(status, { active }));
  }
}

/** Takes back what a request that never reached its card left on these actors. */
export function rollBack(request: string, touched: readonly Actor[]): Promise<void> {
  return persistently(() => {
    const actors = touched.flatMap(({ uuid }) => actorAt(uuid) ?? []).filter((actor) => actor.isOwner);
    const accounts = actors.map((actor) => new Account(actor));
    for (const account of accounts) account.rollBack(request);
    return saveAccounts(accounts);
  });
}
