import { allGames, gameNamed, langRoot, playedGame } from "../../data/registry.ts";
import { checkInput, heading, pipsInput } from "../../engine/forms/controls.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { SYSTEM } from "../../engine/system.ts";
import { optionalText } from "../../engine/text.ts";
import { openSheet } from "../../foundry/lookups.ts";
import type { HouseRules } from "../../rules/house.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { themeClasses } from "../theme.ts";
import { optionalControls } from "./house-controls.ts";
import { saveHouse } from "./house-page.ts";
import { party } from "./party.ts";
import { importSamples } from "./sample.ts";

function startingRules(house: HouseRules<object>): object {
  return { ...client.world.house(house), ...house.suggested, ...game.settings.get(SYSTEM, house.setting) };
}

/** Asks the GM which game the world plays, with its optional rules, and offers the sample party. */
export async function welcome(): Promise<void> {
  const games = allGames().map((each) => ({
    value: each.id,
    label: `${langRoot(each)}.name`,
    note: optionalText(`${langRoot(each)}.pitch`),
    theme: themeClasses(each).join(" "),
  }));
  const rules = Object.fromEntries(allGames().map(({ id, house }) => [id, startingRules(house)]));
  const result = await showForm(client, {
    title: "QUATUOR.welcome.title",
    text: "QUATUOR.welcome.text",
    submit: "QUATUOR.welcome.start",
    initial: { game: playedGame()?.id ?? "", sample: true, autoNpcs: true, rules },
    controls(values) {
      const picked = gameNamed(values.game);
      const optional = picked ? optionalControls(picked) : [];
      return [
        pipsInput("game", "QUATUOR.setting.game.name", games),
        checkInput("sample", "QUATUOR.welcome.sample", { hint: "QUATUOR.welcome.sampleHint" }),
        checkInput("autoNpcs", "QUATUOR.setting.autoNpcs.name", { hint: "QUATUOR.welcome.autoNpcsHint" }),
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
  const picked = result && gameNamed(result.values.game);
  if (!picked) return;
  await saveHouse(picked, result.values.rules[picked.id] ?? {});
  await game.settings.set(SYSTEM, "autoNpcs", result.values.autoNpcs);
  await game.settings.set(SYSTEM, "game", picked.id);
  if (!result.values.sample) return;
  await importSamples(picked);
  await openSheet(party()[0]?.parent);
}
