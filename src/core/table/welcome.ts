import { checkInput, heading, pipsInput } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import { openSheet } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../game.ts";
import { activeGame, allGames, langRoot, themeClasses } from "../registry.ts";
import { Refusal } from "../rules/refusal.ts";
import { houseControls, saveHouse } from "../settings/house-page.ts";
import { wordsIfAny } from "./words.ts";
import { party } from "./party.ts";
import { importSamples } from "./sample.ts";

const gameNamed = (id: string): Game | undefined => allGames().find((candidate) => candidate.id === id);

/** Asks the GM which game the world plays, with its optional rules, and offers the sample party. */
export async function welcome(): Promise<void> {
  const games = allGames().map((each) => ({
    value: each.id,
    label: `${langRoot(each)}.name`,
    note: wordsIfAny(`${langRoot(each)}.pitch`),
    theme: themeClasses(each).join(" "),
  }));
  const rules = Object.fromEntries(allGames().map(({ id, house }) => [id, house.current()]));
  const answer = await ask({
    title: "QUATUOR.welcome.title",
    text: "QUATUOR.welcome.text",
    submit: "QUATUOR.welcome.start",
    initial: { game: activeGame()?.id ?? "", sample: true, rules },
    controls(values) {
      const picked = gameNamed(values.game);
      const optional = picked ? houseControls(picked, true) : [];
      return [
        pipsInput("game", "QUATUOR.setting.game.name", games),
        checkInput("sample", "QUATUOR.welcome.sample", { hint: "QUATUOR.welcome.sampleHint" }),
        picked && { ...heading("QUATUOR.house.optional"), hint: optional.length > 0 ? "" : "QUATUOR.welcome.noRules" },
        ...optional.map((control) => ({ ...control, name: `rules.${values.game}.${control.name}` })),
      ];
    },
    check(values) {
      const picked = gameNamed(values.game);
      if (!picked) throw new Refusal("QUATUOR.welcome.pick");
      picked.house.check(values.rules[picked.id] ?? {});
    },
  });
  const picked = answer && gameNamed(answer.values.game);
  if (!picked) return;
  await saveHouse(picked, answer.values.rules[picked.id] ?? {});
  await game.settings.set(SYSTEM, "game", picked.id);
  if (!answer.values.sample) return;
  await importSamples(picked);
  await openSheet(party()[0]?.parent);
}
