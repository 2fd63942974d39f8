import { movesNamed } from "../../../core/cards/queries.ts";
import type { Card, Effect, Move, MoveOffer, Party } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { type Change, setStatus, shift } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Being } from "../data/actor.ts";
import { EFFECTS } from "../rules/effects.ts";
import type { Level } from "../rules/health.ts";
import { deposit } from "./bank.ts";
import { woundData, woundText } from "./wounds.ts";

/** What each effect does to the foe. `fell` is no pick: it is what a raise does to a sbire (L28). */
const HARMS = {
  knockDown: { status: "prone" },
  grab: { status: "grabbed" },
  zone: { imposed: EFFECTS.zone.cost },
  stun: { status: "stunned" },
  disarm: { status: "disarmed" },
  neutralise: { status: "neutralised", level: "grave" },
  kill: { level: "fatal" },
  fell: { level: "fatal" },
} as const;
export type Harm = keyof typeof HARMS;

function ruleOf(harm: Harm): { status?: string; imposed?: number; level?: Level } {
  return HARMS[harm];
}

export function isHarm(id: string): id is Harm {
  return Object.hasOwn(HARMS, id);
}

export function suffered(card: Card): Move[] {
  return movesNamed(card, "suffer").filter(({ data }) => isHarm(data.harm as string));
}

/** The foe's own button, since only its owners may change its sheet. */
export function harmOffers(card: Card, harm: Harm, { uuid, name }: Party): MoveOffer[] {
  if (suffered(card).some(({ by, data }) => by === uuid && data.harm === harm)) return [];
  const [{ level }, foe] = [ruleOf(harm), modelAt(uuid, Being)];
  const value = level && foe ? foe.pointsFor(level) : 0;
  const label = phrase("LOSS.exploit.suffer", { name: `LOSS.harm.${harm}` });
  return [
    {
      id: `suffer:${harm}:${uuid}`,
      by: uuid,
      label,
      icon: "fa-burst",
      value,
      data: { harm, name, ...(foe && value && woundData(foe, value)) },
    },
  ];
}

export function harmEffects(card: Card, owner: string): Effect[] {
  return suffered(card).flatMap(({ id, by, value, data }) => {
    const harm = data.harm as Harm;
    const { status, imposed } = ruleOf(harm);
    const label = `LOSS.harm.${harm}`;
    const changes: Change[] = [
      ...(status ? [setStatus(status)] : []),
      ...(imposed ? [deposit(label, { count: imposed, use: "hindrance", lapses: "scene" })] : []),
      ...(value ? [shift("wounds", value)] : []),
    ];
    const hold = harm === "grab" ? [deposit("LOSS.effect.grab.name", {}, { uuid: by, name: data.name as string })] : [];
    return [
      { key: id, actor: by, label, changes },
      { key: `${id}:hold`, actor: owner, label, changes: hold, gift: true },
    ];
  });
}

export function harmNotes(card: Card): string[] {
  return suffered(card).map(({ data }) => {
    const text = t("LOSS.exploit.suffered", { name: data.name as string, harm: `LOSS.harm.${data.harm as Harm}` });
    return data.state === "dead" ? `${text} · ${woundText(data)}` : text;
  });
}
