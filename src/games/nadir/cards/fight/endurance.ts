/** What an Endurance test does to a wound level or a strain, and how it is found again in the actor's log. */
import type { ActorState, Card, CardEffect } from "../../../../core/engine/index.ts";
import { change, relyingOnStrains } from "../actor.ts";
import { outcomeOf } from "../roll-data.ts";
import type { TestData } from "../types.ts";

const LABEL = "NADIR.wounds.compensate";
/** The keys of the effect that ties a test to the wounds, which also tell where the test was made. */
const FROM_CARD = "testFromCard";
const FROM_SHEET = "testFromSheet";

export function enduranceEffects(card: Card<TestData>): CardEffect[] {
  const before = card.data.wound;
  if (!before) return [];
  const after = outcomeOf(card).success ? "compensated" : "tested";
  const changes = after === before ? [] : [change.spend(`wounds.${before}`, 1), change.raise(`wounds.${after}`, 1)];
  return [
    // It comes first, or it would stand in the way of correcting this very test.
    { key: card.slot ? FROM_CARD : FROM_SHEET, label: LABEL, changes: [change.relyOn("wounds")], paid: true },
    { key: "wound", label: LABEL, changes },
  ];
}

export function strainEffects(card: Card<TestData>): CardEffect[] {
  const { strain, causes } = card.data;
  if (!strain) return [];
  const path = `strainTests.${strain}` as const;
  const label = "NADIR.strain.test";
  const result = outcomeOf(card).success ? "compensated" : "tested";
  return [
    { key: "earlierTests", label, changes: relyingOnStrains([strain]), paid: true },
    {
      key: "strain",
      label,
      changes: [change.set(`${path}.result`, result), { op: "set", path: `${path}.causes`, to: causes }],
    },
  ];
}

/** The tests made from the sheet for the wound that left this receipt: those before the next wound. */
export function sheetTestsAfter({ receipts }: ActorState, woundKey: string): number {
  const log = receipts.filter(({ undoneBy }) => !undoneBy);
  const wound = log.find(({ key }) => key === woundKey);
  if (!wound) return 0;
  let tests = 0;
  for (const { key, label } of log.slice(log.indexOf(wound) + 1)) {
    if (label === wound.label) break;
    if (key.endsWith(`:${FROM_SHEET}`)) tests += 1;
  }
  return tests;
}
