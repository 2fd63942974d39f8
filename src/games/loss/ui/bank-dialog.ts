import {
  type ActorState,
  type Client,
  type Control,
  followWorld,
  numberInput,
  optionsOf,
  selectInput,
  sendCommand,
  showForm,
  targetOptions,
  textInput,
} from "../../../core/engine/index.ts";
import { validData } from "../../../core/rules/index.ts";
import { lapsesInput } from "../cards/bank.ts";
import { BANK, BANK_PERIODS, MOST_BANKED } from "../cards/commands.ts";
import { bankUseLabel } from "../cards/labels.ts";
import { BANK_USES } from "../rules/bank.ts";

function bankInputs(client: Client, actor: ActorState): Control[] {
  const foes = [{ value: "", label: "LOSS.bank.anyone" }, ...targetOptions(client, actor.uuid)];
  return [
    textInput("source", "LOSS.bank.source"),
    numberInput("count", "LOSS.raises.title", { min: 1, max: MOST_BANKED }),
    selectInput("use", "LOSS.bank.usedFor", optionsOf(BANK_USES, bankUseLabel)),
    selectInput("against", "LOSS.card.against", foes),
    lapsesInput(BANK_PERIODS),
  ];
}

/** Asks which raises to bank by hand, and banks them. */
export async function bankRaises(client: Client, actor: ActorState): Promise<void> {
  const initial = validData(BANK.schema, {});
  const result = await followWorld(client, (live) =>
    showForm(live, { title: "LOSS.bank.add", initial, controls: () => bankInputs(live, actor) }),
  );
  if (result) await sendCommand(client, actor, BANK, result.values);
}
