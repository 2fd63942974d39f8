import {
  actorOptions,
  type Client,
  END_EFFECT,
  selectInput,
  sendCommand,
  showForm,
  summonsOf,
} from "../../../core/engine/index.ts";
import { actorDocument } from "../../../core/foundry/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { ACTOR, type ChiaroscuroActor, SERAPHIN, type Seraphin } from "../cards/actor.ts";

/** Hands the Séraphin to the players of its summoner. Foundry lets only a GM change who owns an actor. */
async function bind({ world, user }: Client, seraphin: Seraphin, summoner: string): Promise<void> {
  if (!user.isGM) throw new Refusal("CHIAROSCURO.refuse.gmBinds");
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership: Record<string, number> = {};
  for (const player of world.users().filter(({ isGM }) => !isGM)) {
    if (world.owns(player, seraphin.summoner)) ownership[player.id] = NONE;
    if (world.owns(player, summoner)) ownership[player.id] = OWNER;
  }
  const changes: object = { ownership, system: { summoner }, prototypeToken: { actorLink: true } };
  await actorDocument(seraphin.uuid)?.update(changes);
}

/** Either may be dropped on the other's sheet. */
export async function dropActor(actor: ChiaroscuroActor, dropped: Actor, client: Client): Promise<void> {
  const other = ACTOR.find(client.world, dropped.uuid);
  const pair = other ? [actor, other] : [];
  const seraphin = pair.find((each) => SERAPHIN.is(each));
  const summoner = pair.find((each) => !SERAPHIN.is(each));
  if (!seraphin || !summoner) throw new Refusal("CHIAROSCURO.refuse.notSeraphin");
  await bind(client, seraphin, summoner.uuid);
}

export async function pickSummoner(client: Client, seraphin: ChiaroscuroActor): Promise<void> {
  if (!SERAPHIN.is(seraphin)) return;
  const { world } = client;
  const summoners = world.actors().filter((actor) => ACTOR.is(actor) && !SERAPHIN.is(actor));
  const options = [{ value: "", label: "CHIAROSCURO.seraphin.nobody" }, ...actorOptions(world, summoners)];
  const result = await showForm(client, {
    title: "CHIAROSCURO.seraphin.summoner",
    text: "CHIAROSCURO.seraphin.hint",
    initial: { summoner: world.actor(seraphin.summoner)?.uuid ?? "" },
    controls: () => [selectInput("summoner", "CHIAROSCURO.seraphin.summoner", options)],
  });
  if (result) await bind(client, seraphin, result.values.summoner);
}

export async function dismissSeraphin(client: Client, summoner: ChiaroscuroActor, seraphin: string): Promise<void> {
  for (const { id } of summonsOf(summoner, seraphin)) await sendCommand(client, summoner, END_EFFECT, { id });
}
