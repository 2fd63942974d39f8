import type { ActorState } from "../../engine/actors/actor.ts";
import { textInput } from "../../engine/forms/controls.ts";
import type { Preview } from "../../engine/forms/form.ts";
import { coinsText } from "../../engine/goods/coinage.ts";
import { coinsOf, netPayment, PAY, RECEIVE } from "../../engine/goods/purse.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { t } from "../../engine/text.ts";
import { requireActor, type World } from "../../engine/world.ts";
import { addCoins, type Coins, withoutZeros } from "../../rules/coins.ts";
import { Refusal } from "../../rules/refusal.ts";
import { coinInputs, shownCoins, type TypedCoins } from "../../engine/goods/amounts.ts";

export function isBlank(typed: TypedCoins): boolean {
  return Object.keys(withoutZeros(typed)).length === 0;
}

export function purseSentence(world: World, actor: ActorState): string {
  const held = coinsText(coinsOf(world, actor), actor.purse);
  return held ? t("QUATUOR.purse.holds", { name: actor.name, held }) : t("QUATUOR.purse.isEmpty");
}

function afterNote(world: World, actor: ActorState, added: Coins): string {
  const held = coinsText(coinsOf(world, actor), addCoins(actor.purse, added));
  return held ? t("QUATUOR.purse.after", { held }) : t("QUATUOR.purse.afterEmpty");
}

/** What a payment leaves. A payment that is refused shows nothing here: the form's `check` says why. */
export function paymentPreview(world: World, actor: ActorState, typed: TypedCoins): Preview {
  if (isBlank(typed)) return {};
  const price = withoutZeros(typed);
  try {
    const net = netPayment(coinsOf(world, actor), actor.purse, price);
    const change = isBlank(addCoins(net, price)) ? [] : [t("QUATUOR.purse.makesChange")];
    return { notes: [...change, afterNote(world, actor, net)] };
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

/** Asks for an amount, and pays or receives it. */
export async function askMoney(client: Client, uuid: string, way: "pay" | "receive"): Promise<void> {
  const command = way === "pay" ? PAY : RECEIVE;
  const result = await followWorld(client, (live) => {
    const { world } = live;
    const actor = requireActor(world, uuid);
    const inputs = coinInputs(shownCoins(coinsOf(world, actor), way === "pay" ? actor.purse : {}));
    return showForm<{ coins: TypedCoins; note: string }>(live, {
      title: t(`QUATUOR.purse.${way}`),
      submit: `QUATUOR.purse.${way}`,
      text: purseSentence(world, actor),
      initial: { coins: {}, note: "" },
      controls: () => [...inputs, textInput("note", "QUATUOR.field.note")],
      preview({ coins }) {
        if (way === "pay") return paymentPreview(world, actor, coins);
        return isBlank(coins) ? {} : { notes: [afterNote(world, actor, withoutZeros(coins))] };
      },
      check: ({ coins, note }) => isBlank(coins) || command.run(actor, { coins: withoutZeros(coins), note }, world),
    });
  });
  if (!result) return;
  const { coins, note } = result.values;
  await sendCommand(client, requireActor(client.world, uuid), command, { coins: withoutZeros(coins), note });
}
