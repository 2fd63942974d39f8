import { playAutomaticSteps } from "../../engine/play/automatic.ts";
import { attempt } from "../../foundry/notifications.ts";
import { isLeadingTab } from "../../foundry/tabs.ts";
import { Refusal } from "../../rules/refusal.ts";
import { storedCard } from "../../data/card-model.ts";
import { rootOfMessage } from "../chat/changes.ts";
import { client } from "../client.ts";

/** Someone else took the step first, which is no news. */
const OVERTAKEN = ["QUATUOR.refuse.stale", "QUATUOR.refuse.notOffered", "QUATUOR.refuse.cardGone"];

/** The roots of the chains that have changed and are yet to be looked at, then of the one being played. */
const waiting = new Set<string>();
let playing: string | undefined;

/** Whether a step of this chain may be about to be played with no click, so that nobody is asked for it. */
export function isAutoplaying(root: string): boolean {
  return playing === root || waiting.has(root);
}

async function playChain(root: string): Promise<void> {
  if (!(await isLeadingTab())) return;
  try {
    await playAutomaticSteps(client, root);
  } catch (error) {
    if (!(error instanceof Refusal) || !OVERTAKEN.includes(error.key)) throw error;
  }
}

async function playWaitingChains(afterEach: () => void): Promise<void> {
  for (const root of waiting) {
    playing = root;
    waiting.delete(root);
    await attempt(() => playChain(root));
    playing = undefined;
    afterEach();
  }
}

/** Only a chain that changes while the user is there is played: nothing that was left open starts again on joining. */
export function startAutoplay(afterEach: () => void): void {
  function lookAt(message: ChatMessage): void {
    if (!storedCard(message)) return;
    waiting.add(rootOfMessage(message));
    if (playing === undefined) void playWaitingChains(afterEach);
  }
  Hooks.on("createChatMessage", lookAt);
  Hooks.on("updateChatMessage", (message, _changes, { diff = true }: { diff?: boolean }) => {
    // A migration rewrites every card whole, and is no move.
    if (diff) lookAt(message);
  });
}
