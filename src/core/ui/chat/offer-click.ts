import { takeOffer } from "../../engine/play/take.ts";
import { attempt } from "../../foundry/notifications.ts";
import { client } from "../client.ts";

/** The second click of a double click is dropped, even when the card has changed under it. */
const DOUBLE_CLICK_DETAIL = 2;

const busyOffers = new Set<string>();

/** Takes the offer whose button was clicked, if any. Shift swaps a button that opens its dialog with one that skips it. */
export async function onOfferClick(event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-offer]");
  const { of: card, offer, quick } = button?.dataset ?? {};
  if (!button || !card || !offer || event.detail >= DOUBLE_CLICK_DETAIL) return;
  const key = `${card}/${offer}`;
  if (busyOffers.has(key)) return;
  busyOffers.add(key);
  button.ariaBusy = "true";
  await attempt(() => takeOffer(client, card, offer, { skipDialog: event.shiftKey !== Boolean(quick) }));
  busyOffers.delete(key);
  button.ariaBusy = null;
}
