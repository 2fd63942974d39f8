import {
  type AdvancementRules,
  type Change,
  changesTo,
  priceRules,
  scoreWare,
  stepNote,
  type Ware,
} from "../../../core/engine/index.ts";
import { CHANT_DOMAINS, CHANT_SKILLS, type ChantDomain, chantRef, TRAITS, VIRTUES } from "../rules/scores.ts";
import { change, type LossActor, MAJOR_ACTOR, type MajorActor } from "./actor.ts";
import type { Skill, SkillData } from "./items.ts";
import { affinityLabel, chantLabel, chantSkillLabel, traitLabel, virtueLabel } from "./labels.ts";

const OUT_OF_TEN = { best: 10 };

/** Before the Talent's id, or the Chant's `ref`, in the id of a specialisation. */
export const SPECIALISE = "specialise:";

function specialisationWare(ref: string, name: string, write: (words: string) => Change): Ware {
  return {
    id: SPECIALISE + ref,
    kind: "specialisation",
    name,
    level: 1,
    asks: { label: "LOSS.field.specialisation" },
    purchase(words) {
      const erasure = { ...write(""), loose: true };
      return { note: stepNote(name, words), changes: [write(words)], refund: [erasure] };
    },
  };
}

/** A Talent has room for one specialisation, once it is learnt. */
function talentWares(skill: Skill): Ware[] {
  const { id, name, score, specialisation } = skill;
  const raise = scoreWare("talent", skill, "score", name, OUT_OF_TEN);
  if (score === 0 || specialisation) return [raise];
  return [raise, specialisationWare(id, name, (words) => changesTo<SkillData>(id).set("specialisation", words))];
}

function chantWares(actor: MajorActor, domain: ChantDomain): Ware[] {
  const ofSkills = CHANT_SKILLS.flatMap((skill) => {
    const name = chantSkillLabel(domain, skill);
    const raise = scoreWare("chantSkill", actor, `chant.${domain}.${skill}`, name, OUT_OF_TEN);
    if (actor.chant[domain][skill] === 0 || actor.chantSpecialisations[domain][skill]) return [raise];
    const write = (words: string): Change => change.set(`chantSpecialisations.${domain}.${skill}`, words);
    return [raise, specialisationWare(chantRef(domain, skill), name, write)];
  });
  return [scoreWare("chantDomain", actor, `chant.${domain}.score`, chantLabel(domain), OUT_OF_TEN), ...ofSkills];
}

/** One is born a Chanteur, so nobody else is offered the Chant. */
function isChanteur(actor: LossActor): actor is MajorActor {
  return MAJOR_ACTOR.is(actor) && actor.isChanteur;
}

export const advancement: AdvancementRules<LossActor> = {
  prices: priceRules("loss"),
  wares: (actor) => [
    ...actor.skills.flatMap(talentWares),
    ...TRAITS.map((id) => scoreWare("trait", actor, `traits.${id}`, traitLabel(id), OUT_OF_TEN)),
    ...VIRTUES.map((id) => scoreWare("virtue", actor, `virtues.${id}`, virtueLabel(id), OUT_OF_TEN)),
    ...VIRTUES.map((id) => scoreWare("affinity", actor, `affinities.${id}`, affinityLabel(id))),
    ...CHANT_DOMAINS.flatMap((domain) => (isChanteur(actor) ? chantWares(actor, domain) : [])),
  ],
  acquisitions: (actor) => (isChanteur(actor) ? [{ kind: "chantEffect", type: "lossChant" }] : []),
};
