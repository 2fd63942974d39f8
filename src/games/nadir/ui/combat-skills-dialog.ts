/** A Ward's three choices of combat skills, or anyone else's single one. */
import { type Client, type Option, pipsInput, selectInput, showForm, signed, t } from "../../../core/engine/index.ts";
import { phrase, Refusal } from "../../../core/rules/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import type { Skill } from "../cards/items.ts";
import { startingMasteries, WARD_SPREADS } from "../rules/skills.ts";

const WARD_COMBAT_SKILLS = 3;

/** What the choice does to the sheet. */
export interface CombatChoice {
  added: { slug: string; mastery: number }[];
  kept: { id: string; mastery: number; formerMastery: number }[];
  /** The ids of the skills given up. */
  dropped: string[];
}

interface ChoiceValues {
  count: number;
  /** The id of one of the actor's skills, or the slug of an example; best maîtrise first. */
  skills: string[];
}

function combatSkillsOf({ skills }: NadirActor): Skill[] {
  return skills.filter(({ use }) => use === "combat").sort((a, b) => a.mastery - b.mastery);
}

/** Anyone but a Ward may take further combat skills, and so keeps them. */
function givenUp(actor: NadirActor, { count, skills }: ChoiceValues): Skill[] {
  const picked = skills.slice(0, count);
  return actor.isWard ? combatSkillsOf(actor).filter(({ id }) => !picked.includes(id)) : [];
}

function choiceOf(actor: NadirActor, values: ChoiceValues): CombatChoice {
  const choice: CombatChoice = { added: [], kept: [], dropped: givenUp(actor, values).map(({ id }) => id) };
  for (const [index, mastery] of startingMasteries(actor.isWard, values.count).entries()) {
    const picked = values.skills[index] ?? "";
    const own = actor.skills.find(({ id }) => id === picked);
    if (own) choice.kept.push({ id: own.id, mastery, formerMastery: own.mastery });
    else choice.added.push({ slug: picked, mastery });
  }
  return choice;
}

/** It opens on the choice that the sheet already holds. `examples` are the skills that it lacks, by slug. */
export async function askCombatSkills(
  client: Client,
  actor: NadirActor,
  examples: Option[],
): Promise<CombatChoice | null> {
  const { isWard } = actor;
  const own = combatSkillsOf(actor);
  const options = [...own.map(({ id, name }) => ({ value: id, label: name })), ...examples];
  const spreads = WARD_SPREADS.map((spread) => ({ value: spread.length, label: spread.map(signed).join(" / ") }));
  const wardCount = own.length > 0 ? Math.min(own.length, WARD_COMBAT_SKILLS) : WARD_COMBAT_SKILLS;
  const result = await showForm<ChoiceValues>(client, {
    title: "NADIR.sheet.combatSkills",
    initial: {
      count: isWard ? wardCount : 1,
      skills: options.slice(0, WARD_COMBAT_SKILLS).map(({ value }) => String(value)),
    },
    controls: ({ count }) => [
      isWard && pipsInput("count", "NADIR.guide.spread", spreads),
      ...startingMasteries(isWard, count).map((mastery, index) =>
        selectInput(`skills.${index}`, t("NADIR.guide.atMastery", { mastery: signed(mastery) }), options),
      ),
    ],
    notices: (values) => givenUp(actor, values).map(({ name }) => phrase("NADIR.guide.givenUp", { name })),
    check({ count, skills }) {
      if (new Set(skills.slice(0, count)).size < count) throw new Refusal("NADIR.refuse.sameSkill");
    },
  });
  return result && choiceOf(actor, result.values);
}
