import { type ActorState, itemOf } from "../../engine/actors/actor.ts";
import { isNpc, publicName } from "../../engine/actors/names.ts";
import type { Draft } from "../../engine/cards/draft.ts";
import { type Control, numberInput, selectInput, textInput } from "../../engine/forms/controls.ts";
import { actorOptions } from "../../engine/forms/pickers.ts";
import { knownActors } from "../../engine/forms/targets.ts";
import { coinsOf } from "../../engine/goods/purse.ts";
import { quantityOf } from "../../engine/goods/quantity.ts";
import { type Handover, transferDraft } from "../../engine/goods/transfer.ts";
import { partyOf } from "../../engine/party/party.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { checkDraft, postCard } from "../../engine/play/post.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { t } from "../../engine/text.ts";
import { requireActor } from "../../engine/world.ts";
import { withoutZeros } from "../../rules/coins.ts";
import { Refusal } from "../../rules/refusal.ts";
import { coinInputs, shownCoins, type TypedCoins } from "../../engine/goods/amounts.ts";
import { isBlank, paymentPreview, purseSentence } from "./money-dialogs.ts";

export interface GiftOptions {
  /** The receiver's UUID, when the item was dropped on them. */
  to?: string;
  /** The whole stack then goes. */
  skipDialog?: boolean;
}

/** A gift has no result to hide from its giver, so a blind one is only whispered. */
export function giftDraft(client: Client, handover: Handover, note = ""): Draft {
  const mode = client.chosenMode();
  return { ...transferDraft("gift", [handover], note), mode: mode === "blind" ? "gm" : mode };
}

/** The characters, the party, then the NPCs that the user knows of. */
function receiversFor(client: Client, giver: ActorState): ActorState[] {
  const known = knownActors(client);
  const party = partyOf(client.world);
  const all = [...known.filter(({ isCharacter }) => isCharacter), ...(party ? [party] : []), ...known.filter(isNpc)];
  return all.filter(({ uuid }) => uuid !== giver.uuid);
}

/** The menu starts at whom the user has targeted or, from the stash, at the character that they play. */
function receiverChoice(client: Client, giver: ActorState): { input: Control; initial: string } {
  const receivers = receiversFor(client, giver);
  const meant = [...client.targetedActors(), ...client.usualActors()];
  const likeliest =
    meant.find((actor) => receivers.some(({ uuid }) => uuid === actor.uuid)) ??
    receivers.find(({ uuid, isCharacter }) => isCharacter && client.world.owns(client.user, uuid)) ??
    receivers[0];
  if (!likeliest) throw new Refusal("QUATUOR.transfer.nobody");
  const input = selectInput("to", "QUATUOR.transfer.to", actorOptions(client.world, receivers));
  return { input, initial: likeliest.uuid };
}

export async function giveCoins(client: Client, from: string): Promise<void> {
  const draft = await followWorld(client, async (live) => {
    const giver = requireActor(live.world, from);
    const receiver = receiverChoice(live, giver);
    const inputs = coinInputs(shownCoins(coinsOf(live.world, giver), giver.purse));
    const initial = { to: receiver.initial, coins: {} as TypedCoins, note: "" };
    const draftFor = ({ to, coins, note }: typeof initial): Draft =>
      giftDraft(live, { from, to, coins: withoutZeros(coins), items: [] }, note);
    const result = await showForm(live, {
      title: t("QUATUOR.transfer.giveCoins"),
      submit: "QUATUOR.transfer.give",
      text: purseSentence(live.world, giver),
      initial,
      controls: () => [receiver.input, ...inputs, textInput("note", "QUATUOR.field.note")],
      preview: ({ coins }) => paymentPreview(live.world, giver, coins),
      check(values) {
        if (!isBlank(values.coins)) checkDraft(live, giver, draftFor(values));
      },
    });
    return result && draftFor(result.values);
  });
  if (draft) await postCard(client, requireActor(client.world, from), draft);
}

function quantityInput(held: number): Control {
  const options = [
    { value: 1, label: "QUATUOR.transfer.single" },
    ...(held > 3 ? [{ value: Math.floor(held / 2), label: "QUATUOR.transfer.half" }] : []),
    { value: held, label: "QUATUOR.transfer.all" },
  ];
  return numberInput("quantity", "QUATUOR.transfer.quantity", { min: 1, max: held, options });
}

async function declareGift(
  client: Client,
  from: string,
  id: string,
  options: GiftOptions,
): Promise<Draft | "copy" | null> {
  const { world, user } = client;
  const giver = requireActor(world, from);
  const item = itemOf(giver, id);
  if (!item) throw new Refusal("QUATUOR.transfer.itemGone");
  const held = quantityOf(item);
  const receiver = options.to ? { input: undefined, initial: options.to } : receiverChoice(client, giver);
  const mayCopy = user.isGM && options.to !== undefined;
  const initial = { to: receiver.initial, quantity: Math.max(held, 1) };
  const draftFor = ({ to, quantity }: typeof initial): Draft =>
    giftDraft(client, { from, to, coins: {}, items: [{ id, quantity }] });
  const names = { name: item.name, to: publicName(world, requireActor(world, receiver.initial)) };
  const form = {
    title: t("QUATUOR.transfer.giveItem", names),
    submit: "QUATUOR.transfer.give",
    text: options.to ? t(mayCopy ? "QUATUOR.transfer.giveOrCopy" : "QUATUOR.transfer.giveTo", names) : "",
    initial,
    controls: () => [receiver.input, held > 1 && quantityInput(held)],
    check: (values: typeof initial) => checkDraft(client, giver, draftFor(values)),
    alternatives: () => (mayCopy ? [{ id: "copy", label: t("QUATUOR.transfer.copy"), always: true }] : []),
  };
  const result = await showForm(client, form, { skipDialog: options.skipDialog === true });
  if (!result) return null;
  return result.alternative ? "copy" : draftFor(result.values);
}

/** Gives an item or a part of its stack. "copy" when the GM would rather copy it, which is left to the caller. */
export async function giveItem(
  client: Client,
  from: string,
  id: string,
  options: GiftOptions = {},
): Promise<"copy" | undefined> {
  const held = Number(itemOf(requireActor(client.world, from), id)?.storedAt("quantity"));
  const hasNothingToAsk = options.to !== undefined && !client.user.isGM && held <= 1;
  const settled = hasNothingToAsk ? { ...options, skipDialog: true } : options;
  const declared = await followWorld(client, (live) => declareGift(live, from, id, settled));
  if (declared === "copy") return declared;
  if (declared) await postCard(client, requireActor(client.world, from), declared);
  return undefined;
}
