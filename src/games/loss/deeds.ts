import { partyOf } from "../../core/cards/parties.ts";
import { modelAt } from "../../core/data/actor-model.ts";
import { type Control, numberInput, optionsOf, selectInput, textInput } from "../../core/forms/controls.ts";
import { targetsInput } from "../../core/forms/form.ts";
import { readValues } from "../../core/forms/values.ts";
import { actorAt } from "../../core/foundry/lookups.ts";
import type { Deed } from "../../core/game.ts";
import { textInput as textOf } from "../../core/ledger/deeds.ts";
import { pull } from "../../core/rules/changes.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { deposit } from "./cards/bank.ts";
import { lapsesInput, LASTING } from "./cards/exploit.ts";
import { denialChanges, denialRefusal } from "./cards/wounds.ts";
import { Hero } from "./data/hero.ts";
import { BANK_USES, type Banked } from "./rules/bank.ts";
import { pointsToSurvive } from "./rules/health.ts";

export const BLANK_ENTRY = { source: "", count: 1, use: "any", against: "", lapses: "scene" };

export function bankInputs(holder: string): Control[] {
  const foes = [{ value: "", label: "LOSS.bank.anyone" }, ...(targetsInput(holder).options ?? [])];
  return [
    textInput("source", "LOSS.bank.source"),
    numberInput("count", "LOSS.raises.title", { min: 1, max: 10 }),
    selectInput(
      "use",
      "LOSS.bank.usedFor",
      optionsOf(BANK_USES, (id) => `LOSS.bank.use.${id}`),
    ),
    selectInput("against", "LOSS.card.against", foes),
    lapsesInput(["action", ...LASTING]),
  ];
}

export const deeds: Record<string, Deed> = {
  bank(actor, input) {
    const entry = readValues(bankInputs(actor.uuid), { ...BLANK_ENTRY, ...input }) as unknown as Banked;
    const [foe, source] = [actorAt(entry.against), entry.source || "LOSS.effect.prepare.name"];
    return { label: "LOSS.bank.add", changes: [deposit(source, { ...entry, source }, foe && partyOf(foe))] };
  },

  unbank: (_actor, input) => ({ label: "LOSS.bank.remove", changes: [pull("bank", textOf(input, "id"))] }),

  denyDeath({ uuid }) {
    const hero = modelAt(uuid, Hero);
    const refusal = denialRefusal(hero);
    if (!hero || refusal) throw new Refusal(refusal?.key ?? "QUATUOR.refuse.gone");
    return { label: "LOSS.wound.deny", changes: denialChanges(pointsToSurvive(hero.wounds, hero.levelPoints)) };
  },
};
