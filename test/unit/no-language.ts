import { useDictionary, useTermsOf } from "../../src/core/engine/text.ts";

// Test files share their modules, so each starts as the engine does: with no language and no game's terms.
useDictionary({ lang: "en", has: () => false, localize: (key) => key });
useTermsOf(() => "QUATUOR");
