/** The window's third tab: the skills that every new character gets. */
import type { GameModels } from "../../../data/game.ts";
import type { ImportContext } from "../../../engine/import/context.ts";
import { cellsOf } from "../../../engine/import/export-table.ts";
import { formatOf } from "../../../engine/import/format.ts";
import type { StoredDocument } from "../../../engine/import/write/store.ts";
import { compareNames, t } from "../../../engine/text.ts";
import { skillListStore, storedSkills } from "../../../sync/import/skill-list-store.ts";
import { someOf, write } from "../history.ts";

function factsOf(context: ImportContext, skill: StoredDocument): string {
  const format = formatOf(context, skill.type);
  const { fields = {} } = context.types[skill.type] ?? {};
  // A bare "no" would not say what it answers.
  const isFact = (id: string): boolean => !["name", "description"].includes(id) && fields[id]?.kind !== "flag";
  const ids = format.columns.filter(({ id, isUsual }) => isUsual && isFact(id)).map(({ id }) => id);
  const cells = cellsOf(skill, ids, format);
  return cells.filter((cell) => cell !== "").join(" · ");
}

export function skillListView(played: GameModels, context: ImportContext): object {
  const skills = storedSkills(played).sort((first, second) => compareNames(first.name, second.name));
  return {
    skills: skills.map((skill) => ({
      id: skill._id,
      name: skill.name,
      facts: factsOf(context, skill),
      removeLabel: t("QUATUOR.importWindow.remove", { name: skill.name }),
    })),
  };
}

/** Takes one skill off the list, or all of them. The characters who have it keep it. */
export function unlistSkills(played: GameModels, id: string | undefined): Promise<string | undefined> {
  const skills = storedSkills(played).filter(({ _id }) => id === undefined || _id === id);
  const swaps = skills.map((before) => ({ id: before._id, before, after: undefined, isExact: true }));
  const names = someOf(
    skills.map(({ name }) => name),
    ", ",
    3,
  );
  return write(t("QUATUOR.importWindow.list.removed", { names }), [{ store: skillListStore(played), swaps }]);
}
