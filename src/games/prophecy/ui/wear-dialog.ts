import {
  type ActorState,
  type Client,
  itemOf,
  numberInput,
  sendCommand,
  showForm,
  t,
  textInput,
} from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { PROTECTION } from "../cards/items.ts";
import { WEAR, whyNoWear } from "../cards/fight/wear.ts";
import { protectionLeft } from "../rules/arms.ts";

export async function askWear(client: Client, actor: ActorState, itemId: string): Promise<void> {
  const item = itemOf(actor, itemId);
  if (!PROTECTION.is(item)) throw new Refusal("QUATUOR.refuse.itemGone");
  const result = await showForm(client, {
    title: t("PROPHECY.wear.title", { name: item.name }),
    text: t("PROPHECY.wear.text", { left: protectionLeft(item), protection: item.protection }),
    initial: { by: 1, note: "" },
    controls: () => [numberInput("by", "PROPHECY.wear.by"), textInput("note", "QUATUOR.field.note")],
    check: ({ by }) => refuseIf(whyNoWear(item, by)),
  });
  if (result?.values.by) await sendCommand(client, actor, WEAR, { item: itemId, ...result.values });
}
