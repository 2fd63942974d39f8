import { makeRoll } from "../../engine/play/roll.ts";
import { pickOwnActor } from "../../engine/play/prompts.ts";
import { attempt } from "../../foundry/notifications.ts";
import { parseInteger } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { client } from "../client.ts";

/** `@Test[Natation]`, `@Test[Natation|15]` or `@Test[natation|15]{Swim across}`. */
const LINK = /@Test\[([^\]|]+)(?:\|([^\]]*))?\](?:\{([^}]+)\})?/gi;

function linkFor([, ref = "", difficulty = "", text]: RegExpMatchArray): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "quatuor q-test-link";
  Object.assign(button.dataset, { ref: ref.trim(), difficulty, keyboardFocus: "true" });
  const icon = document.createElement("i");
  icon.className = "fa-solid fa-dice";
  icon.ariaHidden = "true";
  button.append(icon, ` ${text ?? `${ref} ${difficulty}`.trim()}`);
  return button;
}

async function follow(link: HTMLElement, skipDialog: boolean): Promise<void> {
  const { ref = "", difficulty: typed = "" } = link.dataset;
  const difficulty = parseInteger(ref, typed, -LIMITS.score, LIMITS.score) ?? undefined;
  const actor = await pickOwnActor(client, link.innerText.trim(), skipDialog);
  if (actor) await makeRoll(client, actor, ref, { difficulty, skipDialog });
}

function listenIn({ document }: Window): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>(".q-test-link");
    if (link && event.detail <= 1) void attempt(() => follow(link, event.shiftKey));
  });
}

export function enrichRollLinks(): void {
  CONFIG.TextEditor.enrichers.push({ pattern: LINK, enricher: (match) => Promise.resolve(linkFor(match)) });
  listenIn(window);
  Hooks.on("openDetachedWindow", (_id, detached) => listenIn(detached));
}
