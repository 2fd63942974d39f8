/** The GM names the coins, types their rates, and moves or removes them. */
import {
  type Control,
  numberInput,
  type Option,
  type Row,
  selectInput,
  textInput,
} from "../../engine/forms/controls.ts";
import { coinName, coinRules, isOfGame, MOST_RATE } from "../../engine/goods/coinage.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import type { GameFacts } from "../../engine/world.ts";
import type { Coin } from "../../rules/coins.ts";
import { sum } from "../../rules/sum.ts";
import { tableOf } from "../dialogs/setting-controls.ts";
import {
  type CoinRows,
  inPlay,
  LOWEST,
  newIds,
  OUT_OF_PLAY,
  requireSoundCoins,
  rowsOf,
  withCoinAt,
  withRows,
} from "../../engine/goods/coin-list.ts";

/** A name, a plural and a rate for each coin, then a blank row for one more. */
function coinTable(coins: readonly Coin[], typed: CoinRows): Control {
  const added = newIds(coins);
  const named = added.findLastIndex((id) => typed[id]?.name) + 1;
  const rows: Row[] = [];
  let below = "";
  for (const [index, id] of [...inPlay(coins).map((coin) => coin.id), ...added.slice(0, named + 1)].entries()) {
    const name = typed[id]?.name ?? "";
    const isNew = added.includes(id) && name === "";
    const label = isNew ? t("QUATUOR.coins.new") : t("QUATUOR.coins.nth", { rank: index + 1 });
    const nameInput = textInput(`rows.${id}.name`, label, { placeholder: isNew ? label : "" });
    const hasKnownPlural = coins.some((coin) => isOfGame(coin.name) && coinName(coin.name) === name);
    const pluralInput = textInput(`rows.${id}.plural`, t("QUATUOR.coins.pluralOf", { name }), { placeholder: name });
    const names = [nameInput, name && !hasKnownPlural ? pluralInput : ""];
    const rate = t("QUATUOR.coins.rate", { name, below });
    const rateInput = numberInput(`rows.${id}.rate`, rate, { min: 1, max: MOST_RATE, nullable: true });
    rows.push({ cells: name && below ? [...names, rateInput, below] : [...names, "", ""] });
    below = name || below;
  }
  const asksPlural = rows.some(({ cells: [, plural] }) => plural !== "");
  const columns = [
    t("QUATUOR.coins.which"),
    asksPlural ? t("QUATUOR.coins.plural") : "",
    t("QUATUOR.coins.isWorth"),
    "",
  ];
  return tableOf("coins", "QUATUOR.coins.order", columns, rows);
}

function placesFor(coins: readonly Coin[], id: string): Option[] {
  const above = inPlay(coins)
    .filter((coin) => coin.id !== id)
    .map((coin) => ({ value: coin.id, label: t("QUATUOR.coins.above", { name: coinName(coin.name) }) }));
  return [
    { value: LOWEST, label: "QUATUOR.coins.lowest" },
    ...above,
    { value: OUT_OF_PLAY, label: "QUATUOR.coins.remove" },
  ];
}

async function askPlace(client: Client, coins: Coin[]): Promise<Coin[]> {
  const options = coins.map(({ id, name, isRemoved }) => ({
    value: id,
    label: coinName(name),
    note: isRemoved ? t("QUATUOR.coins.removed") : undefined,
  }));
  const result = await showForm(client, {
    title: t("QUATUOR.coins.move"),
    text: "QUATUOR.coins.moveText",
    initial: { id: inPlay(coins).at(-1)?.id ?? coins[0]?.id ?? "", place: LOWEST },
    controls: ({ id }) => [
      selectInput("id", "QUATUOR.coins.which", options),
      selectInput("place", "QUATUOR.coins.place", placesFor(coins, id)),
    ],
    check: ({ id, place }) => requireSoundCoins(withCoinAt(coins, id, place)),
    notices({ id, place }) {
      const count = sum(client.world.actors().map(({ purse }) => purse[id] ?? 0));
      return place === OUT_OF_PLAY && count > 0 ? [{ key: "QUATUOR.coins.stillHeld", words: { total: count } }] : [];
    },
  });
  return result ? withCoinAt(coins, result.values.id, result.values.place) : coins;
}

/** Gives the list to store. Undefined when the GM gives up. */
export async function askCoins(client: Client, coins: Coin[]): Promise<Coin[] | undefined> {
  const result = await showForm(client, {
    title: t("QUATUOR.coins.title"),
    text: "QUATUOR.coins.text",
    submit: "QUATUOR.dialog.save",
    initial: { rows: rowsOf(coins) },
    controls: ({ rows }) => [coinTable(coins, rows)],
    check: ({ rows }) => requireSoundCoins(withRows(coins, rows)),
    alternatives: ({ rows }) =>
      withRows(coins, rows).length > 0 ? [{ id: "move", label: t("QUATUOR.coins.move") }] : [],
  });
  if (!result) return undefined;
  const edited = withRows(coins, result.values.rows);
  return result.alternative ? askCoins(client, await askPlace(client, edited)) : edited;
}

export async function editCoins(client: Client, played: GameFacts): Promise<void> {
  const rules = coinRules(played);
  const coins = await askCoins(client, client.world.house(rules).coins);
  if (coins) await game.settings.set(SYSTEM, rules.setting, { coins: coins.map((coin) => ({ ...coin })) });
}
