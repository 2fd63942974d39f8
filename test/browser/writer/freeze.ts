import type { Seat } from "../support/table.ts";

/** Stops a tab just after it has given its next ticket. `frozen` resolves then, and `wake` lets it go on, later. */
export async function freezeAfterTicket({ page }: Seat, laterMs: number) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const frozen = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  await page.evaluate((laterMs) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      send.call(this, data);
      if (!JSON.parse(data as string).payload?.answer?.ticket) return;
      WebSocket.prototype.send = send;
      // eslint-disable-next-line no-debugger -- it is what stops the tab
      debugger;
      const { now } = Date;
      Date.now = () => now() + laterMs;
    };
  }, laterMs);
  return { frozen, wake: () => devtools.detach() };
}

export function moveClock({ page }: Seat, ms: number) {
  return page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, ms);
}
