import { gameNamed } from "../../data/registry.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import type { Option } from "../../engine/forms/controls.ts";
import { isOfPlayedGame } from "../../engine/game.ts";
import { SET_GAUGE, withGauge } from "../../engine/gauges/command.ts";
import { type Gauge, gaugeRules } from "../../engine/gauges/gauge.ts";
import type { Client } from "../../engine/play/client.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import { requireActor } from "../../engine/world.ts";
import { askGauge } from "./forms.ts";

function sharedGauges({ world }: Client): Gauge[] {
  const played = world.playedGame();
  return played ? world.house(gaugeRules(played.id)).gauges : [];
}

/** The game's periods, each under the name of the first button that ends it. */
async function periodOptions({ world }: Client): Promise<Option[]> {
  const played = gameNamed(world.playedGame()?.id ?? "");
  const { clock = [] } = (await played?.loadUi()) ?? {};
  return (played?.effects?.periods ?? []).map(({ id, label, endedBy }) => ({
    value: id,
    label: clock.find((button) => button.id === endedBy[0])?.label ?? label,
  }));
}

/** Has the GM change one of the gauges that all characters have. Gives the new list. */
export async function askSharedGauges(client: Client): Promise<Gauge[] | undefined> {
  const { world } = client;
  const holders = (): ActorState[] =>
    world.actors().filter(({ isCharacter, type }) => isCharacter && isOfPlayedGame(world, type));
  const gauge = await askGauge(client, {
    text: t("QUATUOR.gauge.forAll"),
    periods: await periodOptions(client),
    gauges: () => sharedGauges(client),
    holders,
    others: () => holders().flatMap(({ ownGauges }) => ownGauges),
    models: () => world.actors().flatMap(({ ownGauges }) => ownGauges),
  });
  return gauge && withGauge(sharedGauges(client), gauge);
}

export async function editSharedGauges(client: Client, gameId: string): Promise<void> {
  const gauges = await askSharedGauges(client);
  const stored = gauges?.map((gauge) => ({ ...gauge }));
  if (stored) await game.settings.set(SYSTEM, gaugeRules(gameId).setting, { gauges: stored });
}

/** The same for the gauges of one actor, where it makes a line of the log. */
export async function editOwnGauges(client: Client, uuid: string): Promise<void> {
  const { world } = client;
  const holder = (): ActorState => requireActor(world, uuid);
  const { name, isCharacter } = holder();
  const gauge = await askGauge(client, {
    text: t("QUATUOR.gauge.forOne", { name }),
    periods: await periodOptions(client),
    gauges: () => holder().ownGauges,
    holders: () => [holder()],
    others: () => (isCharacter ? sharedGauges(client) : []),
    models: () => [...sharedGauges(client), ...world.actors().flatMap(({ ownGauges }) => ownGauges)],
  });
  if (gauge) await sendCommand(client, holder(), SET_GAUGE, { gauge });
}
