import { modelOf } from "../data/actor-model.ts";
import { allActors } from "../foundry/lookups.ts";
import type { Account } from "../ledger/account.ts";
import { rollBack, saveAccounts } from "../ledger/save.ts";

/**
 * Writes the actors, then the card. The card is the point of no return: when it cannot be written, the actors are
 * put back.
 */
export async function commit(
  request: string,
  accounts: readonly Account[],
  writeCard: () => Promise<unknown>,
  isOnCard: () => boolean,
): Promise<void> {
  try {
    await saveAccounts(accounts);
    await writeCard();
    if (!isOnCard()) throw new Error("The card was not written");
  } catch (error) {
    if (isOnCard()) return;
    await rollBack(
      request,
      accounts.map(({ actor }) => actor),
    );
    throw error;
  }
}

/** Clears what an earlier try of this user's request left behind when its writer went away half way. */
export async function clearEarlierTry(request: string, user: User): Promise<void> {
  const touched = allActors().filter((actor) =>
    modelOf(actor)?.receipts.some(
      (receipt) =>
        receipt.card !== "" &&
        ((receipt.request === request && receipt.user === user.id) ||
          (receipt.undoneBy === request && receipt.undoer === user.id)),
    ),
  );
  await rollBack(request, touched);
}
