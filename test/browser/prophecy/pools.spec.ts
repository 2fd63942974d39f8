import fc from "fast-check";
import { expect, type Seat, test } from "../support/table.ts";
import { blind, pools } from "./scene.ts";

const [BASE, MAX] = [11, 3];
const difficulty = fc.integer({ min: 12, max: 19 });
const step = fc.record({
  offer: fc.constantFrom("roll", "roll", "luck", "luck", "correct", "undo", "void"),
  /** Counted back from the newest card. */
  card: fc.nat(1),
  difficulty,
  mastery: fc.constantFrom(0, 0, 0, 1, 2),
  face: fc.integer({ min: 1, max: 6 }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

interface Played {
  face: number;
  mastery: number;
  difficulty: number;
  luck: number;
  /** Withdrawn, or its regain voided. */
  cancelled: boolean;
  voided: boolean;
  regained: { path: string; by: number }[];
}

/** Plays one step through the macro API, then reads the pools and every card of this actor. */
function play(gm: Seat, uuid: string, next: Step) {
  return gm.page.evaluate(
    async ({ uuid, next: { offer, card, difficulty, mastery, face } }) => {
      const { api } = game.system;
      const own = () => game.messages.filter((message: { system: { actor: string } }) => message.system.actor === uuid);
      const chosen = own().at(-1 - card) ?? own().at(-1);
      previewTable.dice.splice(0, Infinity, face);
      const accepted =
        offer === "roll" || !chosen
          ? Boolean(await api.roll(uuid, "swimming", { skipDialog: true, difficulty, declare: { mastery } }))
          : await api.take(chosen, offer, { skipDialog: true, declare: offer === "correct" ? { difficulty } : {} });
      const { system } = fromUuidSync(uuid);
      const cards: Played[] = [];
      for (const { id, rolls, system: stored } of own()) {
        const last = (name: string) => stored.moves.findLast((move: { name: string }) => move.name === name);
        const isRegain = (receipt: { key: string; undoneBy: string }) =>
          receipt.key === `${id}:regain` && !receipt.undoneBy;
        cards.push({
          face: rolls[0].faces[0],
          mastery: stored.data.mastery,
          difficulty: (last("correct") ?? stored).data.difficulty,
          luck: last("luck")?.value ?? 0,
          cancelled: Boolean(last("cancel")),
          voided: Boolean(last("void")),
          regained: system.receipts.find(isRegain)?.done ?? [],
        });
      }
      return { accepted, cards, mastery: system.mastery.value as number, luck: system.luck.value as number };
    },
    { uuid, next },
  );
}

test("P5-P7 no run of rolls, spends, corrections and undos overdraws, overfills or invents a point", async ({
  createWorld,
}) => {
  test.slow();
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const accepted = new Set<string>();
  const run = fc.asyncProperty(
    fc.nat(MAX),
    fc.nat(MAX),
    fc.array(step, { minLength: 14, maxLength: 14 }),
    async (mastery, luck, steps) => {
      const hero = await blind(gm);
      await gm.update(hero, { system: pools(mastery, luck, [MAX, MAX]) });
      for (const next of steps) {
        const now = await play(gm, hero, next);
        if (now.accepted && now.cards.length > 1) accepted.add(next.offer);
        const due = { mastery, luck };
        for (const card of now.cards) {
          const shortfall = card.difficulty - (BASE + card.mastery + card.face);
          const pool = shortfall > 0 ? "luck" : "mastery";
          const mayRegain = !card.cancelled && !card.voided && card.mastery + card.luck === 0;
          if (card.regained.length > 0)
            expect([mayRegain, card.regained]).toMatchObject([true, [{ path: `${pool}.value`, by: 1 }]]);
          if (card.cancelled) continue;
          expect([0, shortfall]).toContain(card.luck);
          due.mastery -= card.mastery;
          due.luck -= card.luck;
          due[pool] += card.regained.length;
        }
        expect(now).toMatchObject(due);
        expect([now.mastery, now.luck].every((points) => points >= 0 && points <= MAX)).toBe(true);
      }
      await gm.page.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
    },
  );
  await fc.assert(run, { seed: 5, numRuns: 15, endOnFailure: true });
  expect([...accepted].sort()).toEqual(["correct", "luck", "roll", "undo", "void"]);
});
