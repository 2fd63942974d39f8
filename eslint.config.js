import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import { describedSuppressions } from "./tools/lint/described-suppressions.js";
import { layers } from "./tools/lint/layers.js";
import { noCycle } from "./tools/lint/no-cycle.js";

const SOURCE = ["src/**/*.ts", "tools/**/*.{ts,js}"];

const typeAware = {
  files: SOURCE,
  extends: [ts.configs.strictTypeCheckedOnly],
  languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  linterOptions: { reportUnusedDisableDirectives: "error" },
  rules: {
    "@typescript-eslint/restrict-template-expressions": [
      "error",
      { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
    ],
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    // fvtt-types describes stored documents as intersections, which this rule takes for plain objects.
    "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
  },
};

export default defineConfig(
  globalIgnores(["dist", ".cache", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    plugins: { quatuor: { rules: { layers, "no-cycle": noCycle, "described-suppressions": describedSuppressions } } },
    linterOptions: { reportUnusedDisableDirectives: "off" },
    rules: {
      "quatuor/described-suppressions": "error",
      eqeqeq: ["error", "smart"],
      // The compiler knows the globals; tests also use Foundry's, inside the browser.
      "no-undef": "off",
      // French texts hold no-break spaces.
      "no-irregular-whitespace": ["error", { skipTemplates: true, skipRegExps: true }],
    },
  },
  { files: SOURCE, extends: [ts.configs.strict] },
  process.env.LINT === "quick" ? [] : typeAware,
  {
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**/*.ts"],
    rules: { "quatuor/layers": "error", "quatuor/no-cycle": "error", "no-nested-ternary": "error" },
  },
  {
    // Pure code sees the language's own globals and nothing of Foundry, the DOM or Node.
    files: ["src/**/rules/**/*.ts", "src/core/engine/**/*.ts", "src/games/*/cards/**/*.ts", "src/rules.ts"],
    languageOptions: { parserOptions: { lib: ["es2023"] }, globals: { structuredClone: "readonly" } },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
