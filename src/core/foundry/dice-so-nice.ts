/** The part of the Dice So Nice module that Quatuor uses. Everything works without it. */
interface Dice3d {
  showForRoll(roll: object, user: User, everyone: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** In case the module never reports the end of a throw. */
const LONGEST_THROW_MS = 8000;

const dice3d = (): Dice3d | undefined => (game as { dice3d?: Dice3d }).dice3d;

/** Message flags under which the module throws nothing, not even the blank dice that it shows for a private roll. */
export const NO_3D_DICE = { "dice-so-nice": { skip: true } };

/** Throws dice that were rolled on an existing card, for those who can read it. */
export function show3dDice(rollJson: string, { whisper, blind }: ChatMessage): void {
  const readers = whisper.filter((id) => typeof id === "string");
  void dice3d()?.showForRoll(Roll.fromJSON(rollJson), game.user, true, readers.length > 0 ? readers : null, blind);
}

export async function diceLanded(messageId: string): Promise<void> {
  const module = dice3d();
  if (!module) return;
  // The module marks a message as rolling in its own hook, which may run after ours.
  await new Promise((resolve) => setTimeout(resolve));
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS));
  await Promise.race([module.waitFor3DAnimationByMessageID(messageId), timeout]);
}
