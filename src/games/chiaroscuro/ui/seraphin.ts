import { modelAt } from "../../../core/data/actor-model.ts";
import { selectInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { actorAt, idOf, owns } from "../../../core/foundry/lookups.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { Being, Seraphin } from "../data/actor.ts";

/** Hands the Séraphin to the players of its summoner. Foundry lets only a GM change who owns an actor. */
async function bind(seraphin: Seraphin, summoner: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("CHIAROSCURO.refuse.gmBinds");
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership: Record<string, number> = {};
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    if (owns(user, seraphin.summoner)) ownership[idOf(user)] = NONE;
    if (owns(user, summoner)) ownership[idOf(user)] = OWNER;
  }
  const changes: object = { ownership, system: { summoner }, prototypeToken: { actorLink: true } };
  await seraphin.parent.update(changes);
}

/** Either may be dropped on the other's sheet. */
export async function dropActor(being: Being, dropped: Actor): Promise<void> {
  const other = modelAt(dropped.uuid, Being);
  if (!other || being instanceof Seraphin === other instanceof Seraphin)
    throw new Refusal("CHIAROSCURO.refuse.notSeraphin");
  if (other instanceof Seraphin) await bind(other, being.uuid);
  else if (being instanceof Seraphin) await bind(being, other.uuid);
}

export async function pickSummoner(seraphin: Being): Promise<void> {
  if (!(seraphin instanceof Seraphin)) return;
  const summoners = game.actors.filter(({ uuid }) => !!modelAt(uuid, Being) && !modelAt(uuid, Seraphin));
  const options = [
    { value: "", label: "CHIAROSCURO.seraphin.nobody" },
    ...summoners.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const answer = await ask({
    title: "CHIAROSCURO.seraphin.summoner",
    text: "CHIAROSCURO.seraphin.hint",
    initial: { summoner: actorAt(seraphin.summoner)?.uuid ?? "" },
    controls: () => [selectInput("summoner", "CHIAROSCURO.seraphin.summoner", options)],
  });
  if (answer) await bind(seraphin, answer.values.summoner);
}
