/** A price or a purse: "2 dracs d’or, 5 da". */
import { type Coin, type Coins, MOST_COINS } from "../../../rules/coins.ts";
import { parseInteger } from "../../../rules/input.ts";
import { valueAt } from "../../../rules/json.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { coinName, coinsText } from "../../goods/coinage.ts";
import { t } from "../../text.ts";
import type { ImportContext } from "../context.ts";
import { plainText } from "./cell-values.ts";
import { type Column, refusalOf, store } from "./column.ts";
import { NameIndex, wordsOf } from "./name-index.ts";

/** A number, and all that follows it until the next one. */
const TERM = /(\d+(?: \d{3})*(?:[.,]\d+)?)(\D*)/g;

/** "Drac d’or" is also "or", "DO" and, as a "pièce d’or", "po". */
function namesOf(context: ImportContext, { name, plural }: Coin): string[] {
  const texts = context.textsOf(`${name}.name`);
  return (texts.length > 0 ? texts : [name, plural].filter(Boolean)).flatMap((text) => {
    const words = wordsOf(text);
    const first = words[0] ?? "";
    const last = words.at(-1) ?? "";
    const initials = words.length > 1 ? [first.charAt(0) + last.charAt(0)] : [];
    return [text, ...initials, `p${last.charAt(0)}`, `pièce de ${last}`, `pièce d’${last}`];
  });
}

export function coinColumn(context: ImportContext, path: string, label: string): Column {
  const inPlay = context.coins.filter(({ isRemoved }) => !isRemoved);
  const index = new NameIndex(inPlay.flatMap((coin) => namesOf(context, coin).map((name) => [name, coin] as const)));
  const names = inPlay.map(({ name }) => coinName(name));
  const unclear = (): Refusal => new Refusal("QUATUOR.columns.fix.coins", { coins: names.join(" · ") });

  function coinCalled(text: string): Coin | undefined {
    const named = index.named(text);
    return named.length === 1 ? named[0] : index.abbreviated(text);
  }

  /** `usual` is the coin of a number that names none. */
  function amountIn(cell: string, usual: Coin | undefined): Coins {
    const text = plainText(cell);
    if (!/^\d/.test(text)) throw unclear();
    const amount: Coins = {};
    for (const [, digits = "", rest = ""] of text.matchAll(TERM)) {
      const name = rest.replace(/ (?:et|and) $/i, "").replace(/[×,;+]/g, "");
      const coin = name.trim() === "" ? usual : coinCalled(name);
      if (!coin) throw unclear();
      amount[coin.id] = (amount[coin.id] ?? 0) + (parseInteger(label, digits, 0, MOST_COINS) ?? 0);
      if ((amount[coin.id] ?? 0) > MOST_COINS)
        throw new Refusal("QUATUOR.columns.fix.number", { min: 0, max: MOST_COINS });
    }
    return amount;
  }

  return {
    id: path,
    label: t(label),
    names: [...context.textsOf(label), path],
    paths: [path],
    isUsual: false,
    read(cell, draft, header) {
      const inHeader = /(?:\(|\ben |\bin )([^()]+)/i.exec(header)?.[1];
      const usual = inPlay.length === 1 ? inPlay[0] : coinCalled(inHeader ?? "");
      store(draft, path, cell === "0" ? {} : amountIn(cell, usual));
    },
    write: ({ system }) => coinsText(inPlay, (valueAt(system, path) ?? {}) as Coins),
    holds: (cell) => /\d/.test(cell) && !refusalOf(() => amountIn(cell, undefined)),
  };
}
