import { storedCard } from "../../data/card-model.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { idOf } from "../../foundry/lookups.ts";

/** How many throws of 3D dice are in the air, by the root of their chain. */
const throwsInTheAir = new Map<string, number>();
const listeners: ((message: ChatMessage) => void)[] = [];

export function rootOfMessage(message: ChatMessage): string {
  const root = storedCard(message)?.root ?? "";
  return root === "" ? idOf(message) : root;
}

/** While its dice roll, a chain is left as it is on screen: drawing it would tell the result before they do. */
export function isRolling(root: string): boolean {
  return throwsInTheAir.has(root);
}

/** Calls back when a card is posted and its dice have landed, and when it is changed or deleted. */
export function onCardChange(listener: (message: ChatMessage) => void): void {
  listeners.push(listener);
}

function tell(message: ChatMessage): void {
  if (!storedCard(message)) return;
  for (const listener of listeners) listener(message);
}

async function tellOnceLanded(message: ChatMessage): Promise<void> {
  const root = rootOfMessage(message);
  throwsInTheAir.set(root, (throwsInTheAir.get(root) ?? 0) + 1);
  await diceLanded(idOf(message));
  const left = (throwsInTheAir.get(root) ?? 1) - 1;
  if (left > 0) throwsInTheAir.set(root, left);
  else throwsInTheAir.delete(root);
  tell(message);
}

export function watchCards(): void {
  Hooks.on("createChatMessage", (message) => void tellOnceLanded(message));
  Hooks.on("updateChatMessage", tell);
  Hooks.on("deleteChatMessage", tell);
}
