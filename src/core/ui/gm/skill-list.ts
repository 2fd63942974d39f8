import type { GameModels } from "../../data/game.ts";
import { pastedSkills } from "../../data/starters.ts";
import { areaInput, checkInput } from "../../engine/forms/controls.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { SYSTEM } from "../../engine/system.ts";
import { parseNames } from "../../rules/input.ts";
import { client } from "../client.ts";
import { party } from "./party.ts";

/** Lets the GM paste, once for the world, the skills that every new character gets. */
export async function editSkillList(played: GameModels): Promise<void> {
  const lists = game.settings.get(SYSTEM, "skillLists");
  const result = await showForm(client, {
    title: "QUATUOR.menu.skills.name",
    text: "QUATUOR.menu.skills.hint",
    submit: "QUATUOR.dialog.save",
    initial: { names: (lists[played.id] ?? []).join("\n"), now: false },
    controls: () => [areaInput("names", "QUATUOR.skills.names"), checkInput("now", "QUATUOR.skills.now")],
    check: ({ names }) => parseNames("QUATUOR.skills.names", names),
  });
  if (!result) return;
  const names = parseNames("QUATUOR.skills.names", result.values.names);
  await game.settings.set(SYSTEM, "skillLists", { ...lists, [played.id]: names });
  if (!result.values.now) return;
  for (const { parent: actor } of party()) {
    const missing = pastedSkills(played, actor.items.contents);
    if (missing.length > 0) await actor.createEmbeddedDocuments("Item", missing as Item.CreateData[]);
  }
}
