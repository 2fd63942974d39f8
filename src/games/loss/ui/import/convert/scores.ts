import { type JsonObject, phrase, sum } from "../../../../../core/rules/index.ts";
import { maxDistress } from "../../../rules/distress.ts";
import { LEVELS } from "../../../rules/health.ts";
import { HOUSE } from "../../../rules/house.ts";
import { maxInspirations } from "../../../rules/inspiration.ts";
import type { Scores } from "../../../rules/scores.ts";
import type { Attributes } from "./attributes.ts";
import { byId, CHANT_SKILL_NAMES, DOMAIN_NAMES, LEVEL_NAMES, TRAIT_NAMES, VIRTUE_NAMES } from "./names.ts";

const WOUND_BOXES = 10;
const INSPIRATION_BOXES = 5;
const LEGEND_BOXES = 10;

function healthOf(attributes: Attributes): JsonObject {
  const { conversion } = attributes;
  const { levelPoints } = conversion.context.house(HOUSE);
  const levels = byId(LEVEL_NAMES, (name) => attributes.number(`blessure${name}`) || null);
  if (Object.values(levels).some(Boolean)) conversion.guess(phrase("LOSS.convert.levels"));
  const ticks = LEVELS.map((id) => attributes.ticks(`Points${LEVEL_NAMES[id]}`, WOUND_BOXES));
  const worst = ticks.findLastIndex((count) => count > 0);
  if (worst < 0) return { levels };
  // Quatuor fills the levels in order, so those under the worst one ticked are full.
  const sizes = LEVELS.map((id) => Math.max(levels[id] ?? levelPoints, 1));
  const wounds = sum(sizes.slice(0, worst)) + Math.min(ticks[worst] ?? 0, sizes[worst] ?? 0);
  if (wounds !== sum(ticks)) conversion.guess(phrase("LOSS.convert.wounds", { wounds, ticks: sum(ticks) }));
  return { levels, wounds };
}

/** Nothing says whether a ticked Inspiration is spent or left, and the sheet has no Destin. */
function poolsOf(attributes: Attributes, scores: Scores): JsonObject {
  const { conversion } = attributes;
  const house = conversion.context.house(HOUSE);
  const ticked = sum(Object.values(VIRTUE_NAMES).map((name) => attributes.ticks(`Points${name}`, INSPIRATION_BOXES)));
  conversion.keep("LOSS.convert.label.inspirationTicks", ticked || "");
  conversion.keep("LOSS.inspirations.title", attributes.number("hon") || "");
  conversion.guess(phrase("LOSS.convert.fullPools"));

  const max = maxDistress(scores);
  const typed = attributes.optionalNumber("niveaudetresse");
  const distress = Math.min(typed ?? max, max);
  if (typed !== undefined) conversion.guess(phrase("LOSS.convert.distress", { typed, distress, max }));
  const inspirations = byId(VIRTUE_NAMES, (_name, id) => maxInspirations(scores.virtues[id], house));
  return { distress, inspirations, destiny: house.destiny };
}

function chantOf(attributes: Attributes): JsonObject {
  const chant = byId(DOMAIN_NAMES, (domain) => ({
    score: attributes.number(domain),
    ...byId(CHANT_SKILL_NAMES, (skill) => attributes.number(`score${skill}${domain.charAt(0)}`)),
  }));
  const chantSpecialisations = byId(DOMAIN_NAMES, (domain) =>
    byId(CHANT_SKILL_NAMES, (skill) => attributes.text(`spe${skill}${domain.charAt(0)}`)),
  );
  return { chant, chantSpecialisations };
}

/** The three other affinities share one name, "Corps", so its value could be any one's. */
function affinitiesOf(attributes: Attributes): JsonObject {
  const shared = attributes.number("Corps");
  attributes.conversion.keep("LOSS.convert.label.affinity", shared || "");
  return { honour: attributes.number("Honneur") };
}

export function scoresOf(attributes: Attributes): JsonObject {
  const virtues = byId(VIRTUE_NAMES, (name) => attributes.number(`value${name}`));
  const traits = byId(TRAIT_NAMES, (name) => attributes.number(`value${name}`));
  return {
    virtues,
    traits,
    affinities: affinitiesOf(attributes),
    damageModifier: attributes.number("modDegats"),
    legend: { points: attributes.ticks("Legende", LEGEND_BOXES) },
    ...healthOf(attributes),
    ...poolsOf(attributes, { virtues, traits }),
    ...chantOf(attributes),
  };
}
