/** The party is made when it is first needed, by one tab of the active GM. */
import { partyDocument } from "../data/party-model.ts";
import { PARTY_TYPE } from "../engine/party/party.ts";
import { t } from "../engine/text.ts";
import { emit } from "../foundry/socket.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { Refusal } from "../rules/refusal.ts";

/** Should two GMs both take themselves for the active one, they still make a single document. */
const PARTY_ID = "quatuorTheParty0";
const ASK_EVERY_MS = 1000;
const MOST_ASKS = 15;

let making: Promise<unknown> | undefined;

/** Does nothing on any other client, or when the world has its party. */
export async function makePartyIfKeeper(): Promise<void> {
  if (!game.user.isActiveGM || !(await isLeadingTab()) || partyDocument()) return;
  const source = { _id: PARTY_ID, type: PARTY_TYPE, name: t("QUATUOR.party.name") };
  making ??= Actor.create(source as Actor.CreateData, { keepId: true }).finally(() => {
    making = undefined;
  });
  await making;
}

/** Resolves when an actor is created, or when it is time to ask again. */
function nextActor(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      Hooks.off("createActor", hook);
      clearTimeout(timer);
      resolve();
    };
    const hook = Hooks.on("createActor", end);
    const timer = setTimeout(end, ASK_EVERY_MS);
  });
}

/** The world's party, which the GM's side is asked to make if there is none. */
export async function requireParty(): Promise<Actor> {
  if (!partyDocument()) await makePartyIfKeeper();
  for (let asked = 0; asked < MOST_ASKS && !partyDocument() && game.users.activeGM; asked += 1) {
    emit("party", {});
    await nextActor();
  }
  const party = partyDocument();
  if (!party) throw new Refusal("QUATUOR.party.needsGm");
  return party;
}
