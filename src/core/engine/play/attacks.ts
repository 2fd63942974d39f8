/** Attacking from the tracker, with a weapon or a power, alone or as a group. */
import type { Refusal } from "../../rules/refusal.ts";
import { type ActorState, itemOf, type ItemState } from "../actors/actor.ts";
import { isSkill } from "../actors/skills.ts";
import { whyNoShot } from "../ammunition/shots.ts";
import type { FormState } from "../forms/form-state.ts";
import type { FormResult, Preview } from "../forms/form.ts";
import { inOneBatch } from "./batch.ts";
import type { Client } from "./client.ts";
import { clientWith } from "./follow-world.ts";
import { peekAtDialog } from "./peek.ts";
import { checkDraft } from "./post.ts";
import { declareRoll, makeRoll } from "./roll.ts";

/** What a weapon or a power would come to, with its dialog's starting values. */
export interface AttackChoice {
  item: ItemState;
  /** Its dialog asks for targets. */
  isAimed: boolean;
  odds: number | undefined;
  /** The likely wound, in the game's words; blank when it is not known. */
  wound: string;
  refusal: Refusal | undefined;
}

function aimingAt(client: Client, targets: readonly ActorState[]): Client {
  return clientWith(client, { targetedActors: () => [...targets] });
}

function outlookOf(preview: Preview | undefined): Pick<AttackChoice, "odds" | "wound"> {
  const forecast = preview?.forecasts?.find(({ isAlternative }) => !isAlternative);
  return { odds: forecast?.hit ?? preview?.odds, wound: forecast?.wound ?? "" };
}

/** Confirms the dialog as it stands, since a card may refuse what its dialog lets through. Nothing is posted. */
async function choiceOf(client: Client, actor: ActorState, item: ItemState): Promise<AttackChoice> {
  let isAimed = false;
  const { preview, refusal } = await peekAtDialog(client, async (peeking) => {
    async function openDialog<Values extends object>(state: FormState<Values>): Promise<FormResult<Values>> {
      isAimed ||= state.form.aimedBy !== undefined;
      await peeking.openDialog(state);
      return state.result();
    }
    const draft = await declareRoll(clientWith(peeking, { openDialog }), actor, item.id, {});
    if (draft) checkDraft(client, actor, draft);
  });
  return { item, isAimed, ...outlookOf(preview), refusal };
}

/** An actor's weapons and powers, against these targets. Those that can be used come first. */
export async function attackChoices(
  client: Client,
  actor: ActorState,
  targets: readonly ActorState[],
): Promise<AttackChoice[]> {
  // Listing every possible target would cost more than all the rest.
  const aiming = clientWith(aimingAt(client, targets), { nearbyActors: () => [...targets] });
  const items = actor.items.filter((item) => item.isRollable && !isSkill(item));
  const choices = await Promise.all(items.map((item) => choiceOf(aiming, actor, item)));
  return [...choices.filter(({ refusal }) => !refusal), ...choices.filter(({ refusal }) => refusal)];
}

function isOutOfAmmunition(actor: ActorState, itemId: string): boolean {
  return whyNoShot(actor, itemOf(actor, itemId)) !== undefined;
}

/**
 * The companions who can use a weapon, given in the order of their turns. It is the last who run short of points, so
 * the search stops at the last one who can. Any other is refused when the attack is made.
 */
export async function ableToJoin(
  client: Client,
  companions: readonly ActorState[],
  itemId: string,
): Promise<ActorState[]> {
  const aimless = clientWith(aimingAt(client, []), { nearbyActors: () => [] });
  const armed = companions.filter((actor) => itemOf(actor, itemId) && !isOutOfAmmunition(actor, itemId));
  for (const [index, actor] of [...armed.entries()].toReversed()) {
    const item = itemOf(actor, itemId);
    if (item && !(await choiceOf(aimless, actor, item)).refusal) return armed.slice(0, index + 1);
  }
  return [];
}

/** Those who can join, then those who are out of ammunition, so that their refusal says why they did not shoot. */
export async function askedToJoin(
  client: Client,
  companions: readonly ActorState[],
  itemId: string,
): Promise<ActorState[]> {
  const able = await ableToJoin(client, companions, itemId);
  return [...able, ...companions.filter((actor) => isOutOfAmmunition(actor, itemId))];
}

/** Each attacker makes an attack of its own, which is answered and undone alone. */
export function attackTogether(
  client: Client,
  attackers: readonly ActorState[],
  itemId: string,
  targets: readonly ActorState[],
  { skipDialog }: { skipDialog: boolean },
): Promise<void> {
  return inOneBatch(aimingAt(client, targets), attackers, (batch, actor) =>
    makeRoll(batch, actor, itemId, { skipDialog }),
  );
}
