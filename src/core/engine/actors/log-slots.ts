/** How the log is stored. Foundry resends a list whole, so each receipt has a slot and a write names only its own. */
import { isSameJson } from "../../rules/json.ts";
import type { CommonActorData, FiledReceipt, Receipt } from "./stored.ts";

/** Enough to undo an evening's mistakes. */
export const RECEIPTS_KEPT = 50;

type Slots = CommonActorData["log"];

interface Filled extends FiledReceipt {
  slot: string;
}

const SLOT_NAMES = Array.from({ length: RECEIPTS_KEPT }, (_, index) => `s${index}`);

/** An unlinked token also sees the slots of the actor that it was made from, which are not its own. */
function ownSlots(slots: Slots, token: string): Filled[] {
  const filled = Object.entries(slots).flatMap(([slot, held]) => held.map((filed) => ({ ...filed, slot })));
  return filled.filter((filed) => filed.token === token).sort((a, b) => a.order - b.order);
}

/** The receipts in the slots, oldest first. `token` is the id of the actor's unlinked token, or blank. */
export function receiptsIn(slots: Slots, token: string): Receipt[] {
  return ownSlots(slots, token).map(({ receipt }) => receipt);
}

/** The slots to write so that they hold exactly these receipts. */
export function changedSlots(slots: Slots, token: string, receipts: readonly Receipt[]): Slots {
  const unclaimed = ownSlots(slots, token);
  const places = receipts.map(({ key, request }) => {
    const index = unclaimed.findIndex(({ receipt }) => receipt.key === key && receipt.request === request);
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0];
  });
  const free = SLOT_NAMES.filter((name) => !places.some((place) => place?.slot === name));

  const changes: Slots = Object.fromEntries(unclaimed.map(({ slot }) => [slot, []]));
  let order = 0;
  for (const [index, receipt] of receipts.entries()) {
    const place = places[index];
    order = Math.max(order + 1, place?.order ?? 0);
    if (place?.order === order && isSameJson(place.receipt, receipt)) continue;
    const slot = place?.slot ?? free.shift();
    if (slot === undefined) throw new Error(`A log holds ${RECEIPTS_KEPT} receipts at most`);
    changes[slot] = [{ token, order, receipt }];
  }
  return changes;
}
