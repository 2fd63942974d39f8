/** A combat effect as its foe suffers it. */
import {
  type ActorRef,
  type Card,
  type CardEffect,
  type Change,
  type MoveOffer,
  moveOffer,
  movesOf,
  setStatus,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { type Harm, HARMS } from "../../rules/harms.ts";
import { ACTOR, change } from "../actor.ts";
import { deposit } from "../bank.ts";
import { effectLabel, harmLabel, woundLabel } from "../labels.ts";
import { SUFFER } from "../moves.ts";
import { deathLabel, woundResultOf } from "./wounds.ts";

/** Nobody waits for an effect on a foe who is dead or gone. */
export function isPastHarm(world: World, uuid: string): boolean {
  const foe = ACTOR.find(world, uuid);
  return !foe || foe.woundState.dead || foe.statuses.has("dead");
}

/** The foe's own button, since only its owners may change its sheet. */
export function harmOffers(card: Card, world: World, harm: Harm, { uuid, name }: ActorRef): MoveOffer[] {
  if (movesOf(card, SUFFER).some(({ by, data }) => by === uuid && data.harm === harm)) return [];
  const { level } = HARMS[harm];
  const foe = ACTOR.find(world, uuid);
  const wounds = foe && level ? foe.pointsFor(level) : 0;
  const state = foe && wounds > 0 ? woundResultOf(foe, wounds) : undefined;
  const offer = moveOffer(SUFFER, {
    variant: `${harm}:${uuid}`,
    by: uuid,
    label: phrase("LOSS.exploit.suffer", { name: harmLabel(harm) }),
    hint: state === "dead" ? phrase("LOSS.exploit.kills") : undefined,
    icon: "fa-burst",
    value: wounds,
    awaited: isPastHarm(world, uuid) ? undefined : "wound",
    data: state === undefined ? { harm, name } : { harm, name, state },
  });
  return [offer];
}

function harmChanges(harm: Harm, wounds: number): Change[] {
  const { status, imposed } = HARMS[harm];
  const changes: Change[] = [];
  if (status) changes.push(setStatus(status));
  if (imposed) changes.push(deposit(harmLabel(harm), { count: imposed, use: "hindrance", lapses: "scene" }));
  if (wounds > 0) changes.push(change.shift("wounds", wounds));
  return changes;
}

/** `owner` won the effects. A grab banks them a raise against the foe that they hold. */
export function harmEffects(card: Card, owner: string): CardEffect[] {
  return movesOf(card, SUFFER).flatMap(({ id, by, value, data: { harm, name } }) => {
    const label = harmLabel(harm);
    const hold = harm === "grab" ? [deposit(effectLabel("grab"), {}, { uuid: by, name })] : [];
    return [
      { key: id, actor: by, label, changes: harmChanges(harm, value) },
      { key: `${id}:hold`, actor: owner, label, changes: hold, gift: true },
    ];
  });
}

/** What one foe has suffered on this card, in a few words each, for its row. */
export function harmsOn(card: Card, foe: string, viewer: Viewer): string[] {
  const suffered = movesOf(card, SUFFER).filter(({ by }) => by === foe);
  return suffered.flatMap(({ data: { harm, state } }) => {
    const name = t(harmLabel(harm));
    return state === "dead" && viewer.seesScores(foe) ? [name, t(deathLabel(card, foe))] : [name];
  });
}

export function harmNotes(card: Card, viewer: Viewer): string[] {
  return movesOf(card, SUFFER).map(({ by, data: { harm, name, state } }) => {
    const note = t("LOSS.exploit.suffered", { name, harm: harmLabel(harm) });
    return state === "dead" && viewer.seesScores(by) ? `${note} · ${t(woundLabel(state))}` : note;
  });
}
