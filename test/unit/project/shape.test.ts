import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../../../tools/build/files.ts";

/** A further game may leave out what is optional, so it is not held to this. */
const FULL_GAMES = ["chiaroscuro", "nadir", "prophecy", "loss"];

/** What a reader who knows one game finds in each of the others. */
const EXPORTS_BY_FILE: Record<string, string[]> = {
  "rules/house": ["HOUSE"],
  "rules/test": ["USUAL_DIFFICULTY", "resolve"],
  "cards/actor": ["ACTOR", "change"],
  "cards/advancement": ["advancement"],
  "cards/commands": ["commands"],
  "cards/days": ["days"],
  "cards/effects": ["effects", "powers"],
  "cards/items": ["SKILL", "WEAPON"],
  "cards/moves": ["APPLY"],
  "cards/npcs": ["npcs"],
  "cards/test": ["testCard"],
  "cards/types": ["TEST", "ATTACK", "INITIATIVE"],
  "cards/assemble/test": ["assembleTest"],
  "cards/fight/attack": ["attackCard"],
  "cards/fight/forecast": ["attackForecasts"],
  "cards/fight/hazard": ["hazard"],
  "cards/fight/initiative": ["initiativeCard"],
  "cards/fight/turns": ["turns"],
  "data/equipment": ["WeaponModel", "ArmourModel", "GearModel"],
  "data/skill": ["SkillModel"],
  "ui/advancement": ["advancement"],
  "ui/clock": ["clock"],
  "ui/declare": ["declareRoll", "declareUntrained", "answerDialogs"],
  "ui/guide": ["guide"],
  "ui/initiative-dialog": ["declareInitiative"],
  "ui/items": ["itemLayouts"],
  "ui/sheet": ["characterSheet", "npcSheet"],
  "ui/sheets": ["sheets"],
  "ui/test-dialog": ["declareTest"],
  "ui/import/files": ["firstFields"],
  "ui/import/vocabulary": ["vocabulary"],
};

test.each(FULL_GAMES)("%s keeps what every game has under the usual file and export names", (id) => {
  for (const [file, names] of Object.entries(EXPORTS_BY_FILE)) {
    const source = readFileSync(join(CHECKOUT, "src/games", id, `${file}.ts`), "utf8");
    const exported = source.match(/(?<=^export (?:async )?(?:const|function|class) )\w+/gm);
    expect(exported, file).toEqual(expect.arrayContaining(names));
  }
});
