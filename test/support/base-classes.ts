import { createRequire } from "node:module";

/**
 * The two classes of Foundry's that a game extends while it is imported. With them its data models run in Node, on
 * the plain parents of `test/unit/support/documents.ts`. Any other use of Foundry throws.
 */
class TypeDataModel {
  constructor(source: object, parent: object) {
    Object.assign(this, structuredClone(source), { _source: source, parent });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
}

Object.assign(globalThis, { foundry: { abstract: { TypeDataModel } }, Roll: class {} });

// Some items read their own description. Few tests need that, so the parser is loaded on first use.
let parser: unknown;
Object.defineProperty(globalThis, "DOMParser", {
  configurable: true,
  get() {
    parser ??= new (createRequire(import.meta.url)("happy-dom").Window)().DOMParser;
    return parser;
  },
});
