import {
  type Client,
  findSkill,
  numberInput,
  showForm,
  skillRef,
  t,
  textInput,
  ticksInput,
} from "../../../core/engine/index.ts";
import { LIMITS, Refusal } from "../../../core/rules/index.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import type { ShieldModel, WeaponModel } from "../data/equipment.ts";
import type { SkillModel } from "../data/skill.ts";
import { SHIELD_SKILL } from "../rules/arms.ts";

/** The weapons and shields that roll this skill. */
function armsOf({ skills, weapons, shields }: ProphecyActorModel, skill: SkillModel): (WeaponModel | ShieldModel)[] {
  const wielded = weapons.filter((weapon) => findSkill(skills, weapon.skill) === skill);
  return findSkill(skills, SHIELD_SKILL) === skill ? [...wielded, ...shields] : wielded;
}

/** Adds a specialisation under one of the actor's skills. Its score starts at the skill's, to be typed over. */
export async function specialise(client: Client, actor: ProphecyActorModel, skillId: string): Promise<void> {
  const skill = findSkill(actor.skills, skillId);
  if (!skill) throw new Refusal("QUATUOR.refuse.itemGone");
  const arms = armsOf(actor, skill).map(({ id, name }) => ({ value: id, label: name }));
  const result = await showForm(client, {
    title: t("PROPHECY.specialisation.of", { name: skill.name }),
    text: "PROPHECY.specialisation.text",
    initial: { name: "", value: skill.value, arms: [] as string[] },
    controls: () => [
      textInput("name", "QUATUOR.field.name", { max: LIMITS.name }),
      numberInput("value", "PROPHECY.field.value", { min: 0, max: LIMITS.score }),
      arms.length > 0 && ticksInput("arms", "PROPHECY.specialisation.arms", arms),
    ],
    check({ name }) {
      if (name.trim() === "") throw new Refusal("QUATUOR.refuse.blank", { name: "QUATUOR.field.name" });
      const twin = findSkill(actor.skills, name);
      if (twin) throw new Refusal("QUATUOR.skill.twin", { actor: actor.name, name: twin.name });
    },
  });
  if (!result) return;
  const { name, value } = result.values;
  const system = { value, specialises: skillRef(skill), family: skill.family, attribute: skill.attribute };
  const source: object = { name: name.trim(), type: "prophecySkill", img: skill.parent.img, system };
  await actor.parent.createEmbeddedDocuments("Item", [source as Item.CreateData]);
  const links = result.values.arms.map((_id) => ({ _id, system: { specialisation: name.trim() } }));
  if (links.length > 0) await actor.parent.updateEmbeddedDocuments("Item", links);
}
