import { addMark, type TurnRules } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";

export const turns: TurnRules = {
  schedule: (fighters, round) =>
    fighters.map(({ id, marks }, index) => ({
      fighter: id,
      rank: index + 1,
      done: marks.some((mark) => mark.round === round),
    })),
  needsInitiative: () => false,
  actions({ id }, fight) {
    if (fight.current?.fighter !== id) return [];
    return [{ id: "end", label: phrase("TINY.end"), primary: true, changes: () => addMark(fight, "acted") }];
  },
};
