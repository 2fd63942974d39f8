import type { Seat } from "../support/table.ts";

/** Runs in a page: all that it shows, and all that the user's own sheets could, but for ids and times. */
function readPage() {
  const own = game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
  const sheets = own.map((actor) => [actor.toObject().system, actor.toObject().items, [...actor.statuses]]);
  const plain = (text) =>
    text
      .replace(/\b[A-Za-z0-9]{16}\b/g, "id")
      .replace(/\d\d?:\d\d|"(time|modifiedTime)": \d+/g, "time")
      .replace(/\s+/g, " ")
      .replace(/></g, ">\n<");
  return {
    chat: plain(document.querySelector(".chat-log").innerHTML),
    page: plain(document.body.innerHTML),
    sheets: plain(JSON.stringify(sheets, null, 1)),
  };
}

export const pageOf = (seat: Seat) => seat.page.evaluate(readPage);

/** Gives a function that empties the chat and puts every actor back as it is now. */
export async function checkpoint(gm: Seat): Promise<() => Promise<void>> {
  const saved = await gm.page.evaluateHandle(() => game.actors.map((actor) => [actor, actor.toObject()]));
  return () =>
    gm.page.evaluate(async (saved) => {
      const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
      const whole = { diff: false, recursive: false };
      if (game.messages.size > 0) await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      for (const [actor, { system, items }] of saved) {
        const now = actor.toObject();
        const changed = items.filter((item, index) => differ(item.system, now.items[index].system));
        const updates = changed.map(({ _id, system }) => ({ _id, system }));
        if (now.effects.length > 0)
          await actor.deleteEmbeddedDocuments(
            "ActiveEffect",
            actor.effects.map(({ id }) => id),
          );
        if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates, whole);
        if (differ(system, now.system)) await actor.update({ system }, whole);
      }
    }, saved);
}
