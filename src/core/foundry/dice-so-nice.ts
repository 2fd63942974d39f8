import { valueAt } from "../rules/json.ts";

/** The part of the Dice So Nice module that Quatuor uses. Everything works without it. */
interface Dice3d {
  showForRoll(roll: object, user: User, everyone: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

interface ThrowDecision {
  willTrigger3DRoll: boolean;
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare their hooks in one
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: (messageId: string, decision: ThrowDecision) => void;
      diceSoNiceMessageProcessed: (messageId: string, decision: ThrowDecision) => void;
    }
  }
}

/** In case the module never reports the end of a throw. */
const LONGEST_THROW_MS = 8000;

const dice3d = (): Dice3d | undefined => (game as { dice3d?: Dice3d }).dice3d;

/** Message flags under which nothing is thrown, not even the blank dice that the module shows for a private roll. */
export const NO_3D_DICE = { "dice-so-nice": { skip: true } };

function vetoSkipped(messageId: string, decision: ThrowDecision): void {
  if (valueAt(game.messages.get(messageId), "flags.dice-so-nice.skip")) decision.willTrigger3DRoll = false;
}

/** Only the module's latest releases read `NO_3D_DICE`. Version 6 asks through the first hook, and 5 through the second. */
export function enforceNo3dDice(): void {
  Hooks.on("diceSoNiceMessagePreProcess", vetoSkipped);
  Hooks.on("diceSoNiceMessageProcessed", vetoSkipped);
}

/** Throws dice that were rolled on an existing card, for those who can read it. */
export function show3dDice(rollJson: string, { whisper, isContentVisible }: ChatMessage): void {
  const readers = whisper.filter((id) => typeof id === "string");
  const others = readers.length > 0 ? readers : null;
  void dice3d()?.showForRoll(Roll.fromJSON(rollJson), game.user, true, others, !isContentVisible);
}

/** Resolves once a new message's 3D dice have stopped, and at once if it throws none. */
export async function diceLanded(messageId: string): Promise<void> {
  const module = dice3d();
  if (!module) return;
  // The module marks a message as rolling in its own hook, which may run after ours.
  await new Promise((resolve) => setTimeout(resolve));
  // Older releases would wait for ever on a message that is not rolling.
  if (!valueAt(game.messages.get(messageId), "_dice3danimating")) return;
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS));
  await Promise.race([module.waitFor3DAnimationByMessageID(messageId), timeout]);
}
