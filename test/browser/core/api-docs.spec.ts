import { readFileSync } from "node:fs";
import { GAME_IDS } from "../../support/games.ts";
import { importCast } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";

const page = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```js\n(\/\/ (\w+): .*\n[^]*?; \/\/ (.*))\n```/g)];

for (const id of GAME_IDS) {
  test(`the ${id} examples of the macro API give what they say`, async ({ createWorld }) => {
    expect(examples).toHaveLength(page.split("```js").length - 1);
    const gm = await (await createWorld({ game: id, language: "fr" })).join("gm");
    const { heroes } = await importCast(gm, id);
    const own = examples.filter((example) => example[2] === id);
    expect(own.length, `docs/api.md needs an example that starts with "// ${id}: "`).toBeGreaterThan(0);
    for (const [, code, , promised] of own) {
      const result = await gm.page.evaluate(`(async (actor) => {${code}\n})(fromUuidSync("${heroes[0]}"))`);
      if (promised.endsWith(" or more")) expect(result, code).toBeGreaterThanOrEqual(parseInt(promised));
      else expect(result, code).toBe(JSON.parse(promised));
    }
  });
}
