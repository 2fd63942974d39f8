import { pastedSkills } from "../documents/starters.ts";
import { areaInput, checkInput } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../game.ts";
import { parseNames } from "../rules/input.ts";
import { party } from "./party.ts";

/** Lets the GM paste, once for the world, the skills that every new character gets. */
export async function editSkillList(played: Game): Promise<void> {
  const lists = game.settings.get(SYSTEM, "skillLists");
  const answer = await ask({
    title: "QUATUOR.menu.skills.name",
    text: "QUATUOR.menu.skills.hint",
    submit: "QUATUOR.dialog.save",
    initial: { names: (lists[played.id] ?? []).join("\n"), now: false },
    controls: () => [areaInput("names", "QUATUOR.skills.names"), checkInput("now", "QUATUOR.skills.now")],
    check: ({ names }) => parseNames("QUATUOR.skills.names", names),
  });
  if (!answer) return;
  const names = parseNames("QUATUOR.skills.names", answer.values.names);
  await game.settings.set(SYSTEM, "skillLists", { ...lists, [played.id]: names });
  for (const { parent: actor } of answer.values.now ? party() : []) {
    const missing = pastedSkills(played, actor.items.contents);
    if (missing.length > 0) await actor.createEmbeddedDocuments("Item", missing as Item.CreateData[]);
  }
}
