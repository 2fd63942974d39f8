import { expect, test } from "vitest";
import { checkInput, numberInput, selectInput } from "../../../src/core/engine/forms/controls.ts";
import { FormState } from "../../../src/core/engine/forms/form-state.ts";
import type { Forecast, Form } from "../../../src/core/engine/forms/form.ts";
import type { RollOptions } from "../../../src/core/engine/forms/roll-options.ts";
import { matchingOptions } from "../../../src/core/engine/forms/search.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { gather } from "../chiaroscuro/scene.ts";
import { OpenDialog } from "../support/dialog.ts";

const rare = { rare: true };

function open(extras: Partial<Form<any>> = {}, options: RollOptions = {}, mode = "public") {
  const { client } = gather("ysaure", "bastien").one;
  const form: Form<any> = {
    title: "Test",
    initial: { effort: 0, modifier: options.modifier ?? 0, reach: 3, quiet: false },
    controls: ({ effort }) => [
      numberInput("effort", "Effort"),
      numberInput("modifier", "Modifier", rare),
      numberInput("reach", "Reach", { ...rare, max: 5 - effort }),
      checkInput("quiet", "Quiet", rare),
    ],
    asksMode: true,
    ...extras,
  };
  const screen = Object.assign(Object.create(client), { chosenMode: () => mode });
  const unused = () => Promise.reject(new Error("It is never submitted"));
  return new OpenDialog(new FormState(form, screen, options), unused, unused);
}

test("rare inputs and the message mode are folded until they are filled in", () => {
  const dialog = open();
  expect(dialog.inSight).toEqual(["effort"]);
  expect(dialog.enter({ quiet: true, modifier: "many" }).inSight).toEqual(["effort", "modifier", "quiet"]);
  // Going back to the usual value must not take the input from under the cursor.
  expect(dialog.enter({ modifier: "" }).inSight).toContain("modifier");
});

test("a rare input is in sight when anything else has set it", () => {
  expect(open({}, { modifier: 2 }).inSight).toEqual(["effort", "modifier"]);
  expect(open({}, { declare: { reach: 4 } }).inSight).toEqual(["effort", "reach"]);
  expect(open({}, {}, "blind").inSight).toEqual(["effort", "mode"]);
  const following = open({ defaults: ({ effort }) => ({ quiet: effort > 0 }) });
  expect(following.enter({ effort: 1 }).inSight).toEqual(["effort", "quiet"]);
});

test("a rare input is in sight while it is refused, even untouched", () => {
  expect(open().enter({ effort: 3 }).inSight).toEqual(["effort", "reach"]);
  const check = () => {
    throw new Refusal("QUATUOR.refuse.required", { name: "Quiet" });
  };
  expect(open({ check }).inSight).toEqual(["effort", "quiet"]);
});

test.each([
  ["epee", ["Épée", "Épées longues", "Lancer d’épée"]],
  ["ÉPÉE LONG", ["Épées longues"]],
  ["long epe", ["Épées longues"]],
  ["d'epee", ["Lancer d’épée"]],
  ["oeil", ["Coup d’œil"]],
  ["hache", []],
])("a menu searched for “%s” gives the closest first", (typed, found) => {
  const labels = ["Lancer d’épée", "Épées longues", "Épée", "Coup d’œil", "Hache"];
  const options = labels.map((label) => ({ value: label, label, disabled: label === "Hache" }));
  const menu = selectInput("skill", "Skill", options);
  expect(matchingOptions(menu.options!, typed).map(({ label }) => label)).toEqual(found);
});

const rowsOf = (forecasts: Forecast[]) => open({ preview: () => ({ forecasts }) }).view.preview.forecasts;

test("twenty targets share the rows of their odds, but zones never do", () => {
  const foes = Array.from({ length: 20 }, (_, n) => ({
    label: n < 18 ? "Rat" : `Guard (${28 - n})`,
    hit: n < 18 ? 0.5 : 0.25,
    wound: "light",
  }));
  expect(rowsOf(foes).map(({ hit }) => hit)).toEqual(["50%", "25%"]);
  expect(rowsOf(foes).map(({ label }) => label)).toEqual(["Rat × 18", "Guard (9, 10)"]);
  const zones = rowsOf(foes.slice(0, 8).map((zone, n) => ({ ...zone, label: `${n}`, isAlternative: n !== 2 })));
  expect(zones).toHaveLength(8);
  expect(zones.filter(({ isDeclared }) => isDeclared).map(({ label }) => label)).toEqual(["2"]);
});

async function ambush(hidden: boolean) {
  const scene = gather("ysaure", "bastien");
  const { table, gm } = scene;
  table.placeToken(scene.hero, { name: "Ysaure" });
  const foe = table.placeToken(table.importActor("cutthroat"), { name: "Thug", hidden });
  const attack = await gm.target(scene.hero).roll(foe, "dagger", { mode: "public" });
  return { ...scene, foe, attack };
}

test("a dialog says who acts, at whom, and whom an answer faces", async () => {
  const { one, hero, foe, attack } = await ambush(false);
  const defence = await one.openOffer(attack, "answer:defend");
  expect(defence.parties).toBe("Ysaure facing Thug");
  expect(defence.view.parties.others.portraits).toEqual([{ img: foe }]);
  expect((await one.openRoll(hero, "aura")).parties).toBe("Ysaure");
  expect((await one.openRoll(hero, "dagger")).enter({ targets: [foe] }).parties).toBe("Ysaure aims at Thug");
});

test("a hidden attacker has neither name nor portrait for a player, even once its token is shown", async () => {
  const { table, gm, one, foe, attack } = await ambush(true);
  expect((await gm.openOffer(attack, "answer:defend")).parties).toBe("Ysaure facing Thug");
  for (const hidden of [true, false]) {
    table.actor(foe).token!.hidden = hidden;
    const { view } = await one.openOffer(attack, "answer:defend");
    expect(JSON.stringify(view)).not.toContain("Thug");
    expect(view.parties.others.portraits).toEqual([{ img: "" }]);
  }
});
