/** The party's coins, shared out in equal parts. */
import { addCoins, type Coin, type Coins, exchangeRuns } from "../../rules/coins.ts";
import { Refusal } from "../../rules/refusal.ts";
import { plainShare, shareWithChange } from "../../rules/shares.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Draft } from "../cards/draft.ts";
import { checkInput, type Control, numberInput, ticksInput } from "../forms/controls.ts";
import { coinName, coinsText } from "../goods/coinage.ts";
import { coinsOf, netPayment } from "../goods/purse.ts";
import { transferDraft } from "../goods/transfer.ts";
import type { Client } from "../play/client.ts";
import { showForm } from "../play/prompts.ts";
import { t } from "../text.ts";
import type { World } from "../world.ts";

interface SplitChoices {
  /** The UUIDs of those who get a share. */
  among: string[];
  amount: Coins;
  makesChange: boolean;
}

/** The characters, and the UUIDs of those who are there tonight. */
export interface Members {
  all: readonly ActorState[];
  present: string[];
}

/** The coins in play that the party holds, from the highest. */
export function coinsToSplit(world: World, party: ActorState): Coin[] {
  return coinsOf(world, party)
    .filter(({ id, isRemoved }) => !isRemoved && (party.purse[id] ?? 0) > 0)
    .toReversed();
}

function shareOf(coins: readonly Coin[], { among, amount, makesChange }: SplitChoices): Coins {
  if (among.length === 0) throw new Refusal("QUATUOR.split.nobody");
  const share = makesChange ? shareWithChange(coins, amount, among.length) : plainShare(amount, among.length);
  if (Object.keys(share).length === 0) throw new Refusal("QUATUOR.split.tooFew");
  return share;
}

/** Pays the shares one by one, as the card will, so that the preview names the very coins that stay. */
function purseAfter(coins: readonly Coin[], purse: Coins, share: Coins, heads: number): Coins {
  let left = purse;
  for (let paid = 0; paid < heads; paid += 1) left = addCoins(left, netPayment(coins, left, share));
  return left;
}

function previewOf(coins: readonly Coin[], purse: Coins, choices: SplitChoices): string[] {
  // A number past its input's bounds still comes here.
  if (Object.entries(choices.amount).some(([id, count]) => count < 0 || count > (purse[id] ?? 0))) return [];
  const share = shareOf(coins, choices);
  const heads = choices.among.length;
  const left = coinsText(coins, purseAfter(coins, purse, share, heads));
  return [
    t("QUATUOR.split.each", { count: heads, coins: coinsText(coins, share) }),
    left ? t("QUATUOR.split.left", { coins: left }) : t("QUATUOR.split.nothingLeft"),
  ];
}

export async function declareSplit(
  client: Client,
  party: ActorState | undefined,
  members: Members,
): Promise<Draft | null> {
  const held = party ? coinsToSplit(client.world, party) : [];
  if (!party || held.length === 0) throw new Refusal("QUATUOR.split.empty");
  const { purse } = party;
  const coins = coinsOf(client.world, party);
  const hasRates = exchangeRuns(coins).some((run) => run.length > 1);
  const names = members.all.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const amountInput = ({ id, name }: Coin): Control =>
    numberInput(`amount.${id}`, coinName(name), { min: 0, max: purse[id] ?? 0 });
  const result = await showForm<SplitChoices>(client, {
    title: "QUATUOR.split.title",
    text: t("QUATUOR.split.text", { coins: coinsText(coins, purse) }),
    submit: "QUATUOR.split.submit",
    initial: {
      among: members.present,
      amount: Object.fromEntries(held.map(({ id }) => [id, purse[id] ?? 0])),
      makesChange: hasRates,
    },
    controls: () => [
      ...held.map(amountInput),
      hasRates && checkInput("makesChange", "QUATUOR.split.makesChange", { hint: "QUATUOR.split.changeHint" }),
      ticksInput("among", "QUATUOR.split.among", names),
    ],
    preview: (choices) => ({ notes: previewOf(coins, purse, choices) }),
  });
  if (!result) return null;
  const share = shareOf(coins, result.values);
  const handovers = result.values.among.map((to) => ({ from: party.uuid, to, coins: share, items: [] }));
  return { ...transferDraft("split", handovers), mode: "public" };
}
