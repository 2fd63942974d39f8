/** What an NPC that does not exist yet would be. Its odds are those of its own dialogs. */
import { valueAt } from "../../rules/json.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { isSkill } from "../actors/skills.ts";
import type { Forecast, Preview } from "../forms/form.ts";
import type { FullWorld } from "../game.ts";
import { isGoods } from "../goods/stacks.ts";
import type { Client } from "../play/client.ts";
import { clientWith } from "../play/follow-world.ts";
import { peekAtDialog } from "../play/peek.ts";
import { declareRoll } from "../play/roll.ts";
import { displayText, numeral, percent, t } from "../text.ts";
import type { NpcRules } from "./recipe.ts";

interface Value {
  ref: string;
  label: string;
  value: number;
}

/** What is read of its data model. */
export interface DraftNpc extends ActorState {
  readonly items: readonly (ItemState & { facts(): string[] })[];
  scoreValues(): Value[];
  skillValues(): Value[];
}

/** The table with these actors added, and with no fight, so that everyone has an action left to defend with. */
function clientAmong(client: Client, actors: readonly ActorState[], targets: readonly ActorState[]): Client {
  const changes: Partial<FullWorld> = {
    actor: (uuid) => actors.find((actor) => actor.uuid === uuid) ?? client.world.actor(uuid),
    encountersOf: () => [],
    fightOf: () => undefined,
  };
  const world = Object.assign(Object.create(client.world) as FullWorld, changes);
  return clientWith(client, { world, targetedActors: () => [...targets], nearbyActors: () => [...targets] });
}

async function peekAt(
  client: Client,
  npc: ActorState,
  item: ItemState,
  targets: readonly ActorState[],
): Promise<Preview> {
  const staged = clientAmong(client, [npc, ...targets], targets);
  const { preview } = await peekAtDialog(staged, (peeking) => declareRoll(peeking, npc, item.id, {}));
  return preview ?? {};
}

/** Its weapon's chance to hit each foe through their best defence, and the likely wound. */
export async function forecastsAgainst(
  client: Client,
  npc: ActorState,
  weapon: ItemState,
  foes: readonly ActorState[],
): Promise<Forecast[]> {
  const forecasts = foes.map(async (foe) => {
    const preview = await peekAt(client, npc, weapon, [foe]);
    const declared = preview.forecasts?.find(({ isAlternative }) => !isAlternative);
    return declared ? [{ label: foe.name, hit: declared.hit, wound: declared.wound }] : [];
  });
  return (await Promise.all(forecasts)).flat();
}

function isWeapon(item: ItemState): boolean {
  return item.isRollable && isGoods(item);
}

export function mainWeapon({ items }: ActorState): ItemState | undefined {
  return items.find(isWeapon);
}

function valuesText(values: readonly Value[]): string {
  return values.map(({ label, value }) => `${displayText(label)}\u00a0${numeral(value)}`).join(", ");
}

function scoresText({ keyScores, healthLabel }: NpcRules, npc: DraftNpc): string {
  const scores = npc.scoreValues().filter(({ ref, value }) => keyScores?.includes(ref) ?? value !== 0);
  return valuesText([...scores, { ref: "health", label: healthLabel, value: Number(valueAt(npc, "health.max")) }]);
}

function itemText(name: string, facts: readonly string[]): string {
  return facts.length > 0 ? `${name} (${facts.map(displayText).join(" · ")})` : name;
}

async function powerText(client: Client, npc: ActorState, power: ItemState): Promise<string> {
  const { odds } = await peekAt(client, npc, power, []);
  return itemText(power.name, odds === undefined ? [] : [percent(odds)]);
}

export async function npcPreview(
  client: Client,
  rules: NpcRules,
  npc: DraftNpc,
  foes: readonly ActorState[],
): Promise<Preview> {
  const weapon = mainWeapon(npc);
  const weapons = npc.items.filter(isWeapon);
  const gear = npc.items.filter((item) => isGoods(item) && !isWeapon(item));
  const powers = npc.items.filter((item) => item.isRollable && !isGoods(item) && !isSkill(item));
  const listed = (items: DraftNpc["items"]): string =>
    items.map((item) => itemText(item.name, item.facts())).join(", ");
  const powerTexts = await Promise.all(powers.map((power) => powerText(client, npc, power)));
  const facts = [
    { label: t("QUATUOR.npc.scores"), text: scoresText(rules, npc) },
    { label: t(rules.labels.skills ?? "QUATUOR.npc.skills"), text: valuesText(npc.skillValues()) },
    { label: t("QUATUOR.npc.weapons"), text: listed(weapons) },
    { label: t("QUATUOR.npc.gear"), text: listed(gear) },
    { label: t("QUATUOR.npc.powers"), text: powerTexts.join(", ") },
  ];
  return {
    facts: facts.filter(({ text }) => text !== ""),
    forecasts: weapon ? await forecastsAgainst(client, npc, weapon, foes) : [],
  };
}
