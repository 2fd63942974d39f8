import { describe, expect, it } from "vitest";
import { pickerView } from "../../../src/core/ui/sheets/tag-picker.ts";
import { TALENTS } from "../../../src/games/loss/data/talents.ts";
import { domainLines, domainPicker } from "../../../src/games/loss/ui/domain-picker.ts";
import { scene } from "./scene.ts";

function archetypeWith(system: object) {
  const { table, hero } = scene();
  const owner = table.actor(hero);
  const archetype = owner.addItem({ type: "lossArchetype", system });
  const view = (state = {}) => pickerView(archetype.system, domainPicker, { group: "", search: "", ...state });
  return { owner, archetype, view };
}

const labelsOf = (tags: { label: string }[]) => tags.map(({ label }) => label);

describe("an Archétype's domain", () => {
  it("shows what is chosen, and no Talent until a category is opened", () => {
    const { archetype, view } = archetypeWith({ categories: ["arts"], talents: ["stealth", "archery"] });
    expect(labelsOf(view().chosen)).toEqual(["Arts (whole category)", "Archery", "Stealth"]);
    expect(view().choices).toEqual([]);
    expect(domainLines(archetype.system)).toEqual([
      { name: "Whole category", text: "Arts" },
      { name: "Talents", text: "Archery, Stealth" },
    ]);
  });

  it("offers each Talent of the game in its category, after the whole of it", () => {
    const { view } = archetypeWith({});
    for (const [group, slugs] of Object.entries(TALENTS)) {
      const [whole, ...talents] = view({ group }).choices;
      expect(whole).toMatchObject({ path: "categories", value: group });
      expect(talents.map(({ value }) => value).sort()).toEqual([...slugs].sort());
    }
  });

  it("counts the Talents of a whole category as taken, and lets one that was named before be removed", () => {
    const { view } = archetypeWith({ categories: ["combat"], talents: ["archery"] });
    const open = view({ group: "combat" }).choices.filter(({ isImplied }) => !isImplied);
    expect(open).toMatchObject([
      { value: "combat", isChosen: true },
      { value: "archery", isChosen: true },
    ]);
  });

  it("searches every category, whatever the case and accents, the owner's own Talents included", () => {
    const { owner, view } = archetypeWith({});
    owner.addItem({ type: "lossSkill", name: "Héraldique", system: { category: "knowledge" } });
    expect(labelsOf(view({ group: "combat", search: " HERALD" }).choices)).toEqual(["Héraldique"]);
    expect(labelsOf(view({ group: "knowledge" }).choices)).toContain("Héraldique");
    expect(view({ search: "zzz" })).toMatchObject({ choices: [], isFruitless: true });
  });

  it("keeps a link by name, and one to a Talent that nobody has, as tags to remove", () => {
    const { view } = archetypeWith({ talents: ["Melee weapons", "Lost art"] });
    expect(view().chosen.map(({ value }) => value)).toEqual(["Lost art", "Melee weapons"]);
    const chosen = view({ group: "combat" }).choices.filter(({ isChosen }) => isChosen);
    expect(chosen).toMatchObject([{ value: "Melee weapons" }]);
  });
});
