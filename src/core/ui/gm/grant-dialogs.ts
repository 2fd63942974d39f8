import type { ActorState } from "../../engine/actors/actor.ts";
import { amountHealed } from "../../engine/actors/changes.ts";
import { actorRef } from "../../engine/actors/names.ts";
import type { CardType } from "../../engine/cards/card.ts";
import { type Draft, draftOf, type DraftOptions } from "../../engine/cards/draft.ts";
import { AWARD, type Grant, REST } from "../../engine/common-cards/grants.ts";
import { numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { language, t } from "../../engine/text.ts";

async function askGrant(
  client: Client,
  type: CardType,
  party: ActorState[],
  hint?: string,
): Promise<Grant | undefined> {
  const names = new Intl.ListFormat(language()).format(party.map(({ name }) => name));
  const result = await showForm(client, {
    title: `QUATUOR.grant.${type.name}.title`,
    text: t("QUATUOR.grant.for", { names }),
    initial: { amount: 1, note: "" },
    controls: () => [
      numberInput("amount", `QUATUOR.grant.${type.name}.amount`, { min: 1, hint }),
      textInput("note", "QUATUOR.field.note"),
    ],
  });
  return result?.values;
}

function toParty({ world }: Client, party: ActorState[]): DraftOptions {
  return { targets: party.map((actor) => actorRef(world, actor)), mode: "public" };
}

/** `hint` says what the game counts healing in. */
export async function declareRest(client: Client, party: ActorState[], hint?: string): Promise<Draft | null> {
  const grant = await askGrant(client, REST, party, hint);
  if (!grant) return null;
  const healed = party.map((actor) => {
    const healing = actor.healing(grant.amount);
    return { uuid: actor.uuid, amount: amountHealed(healing), changes: [...healing, ...actor.resting(grant.amount)] };
  });
  const unit = client.world.playedGame()?.effects?.labels.healing ?? "QUATUOR.power.healing";
  return draftOf(REST, { ...grant, unit, healed }, toParty(client, party));
}

export async function declareAward(client: Client, party: ActorState[]): Promise<Draft | null> {
  const grant = await askGrant(client, AWARD, party);
  return grant ? draftOf(AWARD, grant, toParty(client, party)) : null;
}
