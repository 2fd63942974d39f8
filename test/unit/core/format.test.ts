import { expect, test } from "vitest";
import { upgraded } from "../../../src/core/rules/format.ts";

const steps = [(data) => data.trail.push(2), (data, type) => data.trail.push(`3 ${type}`)];

test("only the steps after the stored format run, in order", () => {
  expect(upgraded({ trail: [] }, "hero", 1, steps)).toEqual({ trail: [2, "3 hero"] });
  expect(upgraded({ trail: [] }, "hero", 2, steps)).toEqual({ trail: ["3 hero"] });
  expect(upgraded({ trail: [] }, "hero", 3, steps)).toEqual({ trail: [] });
});

test("a step that throws leaves the data whole", () => {
  const data = { trail: [] };
  const failing = () => {
    throw new Error("broken step");
  };
  expect(() => upgraded(data, "hero", 1, [steps[0], failing])).toThrow("broken step");
  expect(data).toEqual({ trail: [] });
});
