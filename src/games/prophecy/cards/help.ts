import { isHidden, partyOf } from "../../../core/cards/parties.ts";
import { movesNamed } from "../../../core/cards/queries.ts";
import type { Card, Effect, MoveOffer } from "../../../core/cards/types.ts";
import { fightOf } from "../../../core/combat/fight.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { actorAt } from "../../../core/foundry/lookups.ts";
import { raise } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Hero } from "../data/actor.ts";
import { helpBonus } from "../rules/pools.ts";

/** The players' actors and whoever fights in plain sight; for the GM's own actors, every character too. */
function alliesOf(uuid: string): Actor[] {
  const isGms = actorAt(uuid)?.hasPlayerOwner === false;
  const party = game.actors.filter(
    ({ system, hasPlayerOwner }) => system instanceof Hero && (hasPlayerOwner || (isGms && system.isCharacter)),
  );
  const fighters = fightOf(uuid)?.fight.fighters.map(({ actor }) => actor) ?? [];
  return [...new Set([...party, ...fighters])].filter((actor) => actor.uuid !== uuid && !isHidden(actor));
}

/** P9: each click gives one of the card's NR away. */
export function helpOffers(card: Card, levels: number): MoveOffer[] {
  const left = levels - movesNamed(card, "help").length;
  return (left > 0 ? alliesOf(card.actor) : []).map(partyOf).map(({ uuid, name }) => ({
    id: `help:${uuid}`,
    icon: "fa-handshake-angle",
    label: phrase("PROPHECY.help.give", { name, bonus: helpBonus(1) }),
    menu: t("PROPHECY.help.menu"),
    data: { uuid, name },
  }));
}

function gifts(card: Card): { key: string; actor: string; name: string }[] {
  return movesNamed(card, "help").flatMap(({ id, data: { uuid, name } }) =>
    typeof uuid === "string" && typeof name === "string" ? { key: id, actor: uuid, name } : [],
  );
}

export function helpEffects(card: Card): Effect[] {
  const changes = [raise("help", helpBonus(1))];
  return gifts(card).map(({ key, actor }) => ({ key, actor, label: "PROPHECY.field.help", changes, gift: true }));
}

export function helpNotes(card: Card): string[] {
  return gifts(card).map(({ name }) => t("PROPHECY.help.given", { name, bonus: helpBonus(1) }));
}
