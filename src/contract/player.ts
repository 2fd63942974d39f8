import { SYSTEM } from "../core/engine/system.ts";
import { idOf } from "../core/foundry/lookups.ts";
import { emit, listen } from "../core/foundry/socket.ts";
import { type Checks, rejects, type Result, runChecks } from "./check.ts";
import { type Probe, read, Scratch } from "./scratch.ts";

const WAIT_MS = 5000;
const ASK = "selfCheck.ask";
const LEND = "selfCheck.lend";
const DONE = "selfCheck.done";

/** The documents that this GM has made for each player's checks; null while the GM's report is closed. */
let loans: Map<User, Scratch> | null = null;
let onLoan: ((uuids: string[]) => void) | undefined;

async function lend(player: User): Promise<void> {
  if (!loans || loans.has(player) || !game.user.isActiveGM) return;
  const scratch = new Scratch();
  loans.set(player, scratch);
  const actor = await scratch.actor({ ownership: { [idOf(player)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  const lent = [actor, await scratch.actor(), await scratch.message(), ...(await scratch.combat(actor))];
  emit(LEND, { to: player.id, uuids: lent.map(({ uuid }) => uuid) });
}

async function reclaim(player: User): Promise<void> {
  const scratch = loans?.get(player);
  loans?.delete(player);
  await scratch?.clear();
}

listen(ASK, (_packet, sender) => void lend(sender));
listen(DONE, (_packet, sender) => void reclaim(sender));
listen(LEND, ({ to, uuids }, sender) => {
  if (sender.isGM && to === game.user.id) onLoan?.(uuids as string[]);
});

/** A player can create no actor, so a GM whose report is open lends some. Returns how to stop. */
export function startLending(): () => void {
  loans ??= new Map();
  return () => {
    for (const player of loans?.keys() ?? []) void reclaim(player);
    loans = null;
  };
}

function checksOn(uuids: string[]): Checks {
  const [own, other, message, combat, combatant] = uuids.map((uuid) => fromUuidSync(uuid) as unknown as Probe);
  const flagged = { flags: { [SYSTEM]: { probe: 1 } } };
  const writes =
    (document: Probe | undefined, allowed: boolean): Checks[string] =>
    async () => {
      if (!document) throw new Error("The GM's document did not reach this player");
      await rejects(() => document.update({ ...flagged }));
      return [read(document, `flags.${SYSTEM}.probe`) === 1, allowed];
    };
  return {
    // The GM gave the actor to whichever user the server named as the sender.
    socketNamesSender: () => [own && read(own, "isOwner"), true],
    playerWritesOwnActor: writes(own, true),
    playerWritesOwnCombatant: writes(combatant, true),
    otherActorIsRefused: writes(other, false),
    otherMessageIsRefused: writes(message, false),
    combatFlagIsRefused: writes(combat, false),
  };
}

/** Null when no GM lent anything. */
export async function runPlayerChecks(): Promise<Result[] | null> {
  const uuids = await new Promise<string[] | undefined>((resolve) => {
    onLoan = resolve;
    setTimeout(resolve, WAIT_MS);
    emit(ASK, {});
  });
  const results = uuids ? await runChecks(checksOn(uuids)) : null;
  emit(DONE, {});
  return results;
}
