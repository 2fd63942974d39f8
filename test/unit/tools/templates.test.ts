import Handlebars from "handlebars";
import { describe, expect, test } from "vitest";
import { buildTemplates, scopeNames } from "../../../tools/build/templates.ts";

/** Draws a template in a page where modules have registered these helpers. */
function draw(source: string, context: object, helpers: string[]): string {
  const engine = Handlebars.create();
  for (const name of helpers) engine.registerHelper(name, () => "HELPER");
  engine.registerHelper("shout", (text: string) => text.toUpperCase());
  return engine.compile(source)(context);
}

describe("a module's helper", () => {
  const context = { sum: "a<", max: 3, rows: [{ sum: "x" }, { sum: "y" }] };
  const helpers = ["sum", "max", "index", "row"];

  test.each([
    ["{{sum}} {{{sum}}}\n é {{~ max ~}} !", "a&lt; a<\n é3!"],
    ["{{#each rows}}{{@index}}{{sum}}{{../max}}{{/each}}", "0x31y3"],
    ["{{#if none}}{{else if max}}{{max}}{{/if}}{{#unless max}}{{else}}{{max}}{{/unless}}", "33"],
    ["{{#each rows as |row index|}}{{index}}{{row.sum}}{{sum}}{{/each}}{{shout sum}}", "0xx1yyA&lt;"],
  ])("does not stand in for a property in %j", (source, drawn) => {
    expect(draw(source, context, helpers)).toContain("HELPER");
    expect(draw(scopeNames(source), context, helpers)).toBe(drawn);
  });

  test("cannot stand in for a block, since the build refuses one without a helper", () => {
    expect(() => scopeNames("{{#sum}}a{{/sum}}")).toThrow("{{#sum}} needs #if, #with or #each");
  });

  test("is looked for by no bare name of the built templates", () => {
    const built = [...buildTemplates(process.cwd())];
    expect(built.length).toBeGreaterThan(10);
    for (const [path, source] of built) {
      // Handlebars compiles a name that may be either a helper or a property into a look-up of both.
      expect(Handlebars.precompile(source.toString()), path).not.toContain("(helper = ");
    }
  });
});
