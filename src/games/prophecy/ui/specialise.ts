import { type Client, findSkill, numberInput, showForm, skillRef, t, textInput } from "../../../core/engine/index.ts";
import { LIMITS, Refusal } from "../../../core/rules/index.ts";
import type { ProphecyActorModel } from "../data/actor.ts";

/** Adds a specialisation under one of the actor's skills. Its score starts at the skill's, to be typed over. */
export async function specialise(client: Client, actor: ProphecyActorModel, skillId: string): Promise<void> {
  const skill = findSkill(actor.skills, skillId);
  if (!skill) throw new Refusal("QUATUOR.refuse.itemGone");
  const result = await showForm(client, {
    title: t("PROPHECY.specialisation.of", { name: skill.name }),
    text: "PROPHECY.specialisation.text",
    initial: { name: "", value: skill.value },
    controls: () => [
      textInput("name", "QUATUOR.field.name", { max: LIMITS.name }),
      numberInput("value", "PROPHECY.field.value", { min: 0, max: LIMITS.score }),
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
}
