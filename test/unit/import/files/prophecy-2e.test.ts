import { expect, test } from "vitest";
import { SKILL_KEYS } from "../../../../src/games/prophecy/ui/import/convert/names.ts";
import { effect, item, prophecyExport } from "./prophecy-2e.ts";
import { readerFor, readOne, refusalFrom, tableOf } from "./reader.ts";

const table = tableOf("prophecy");
const reader = readerFor(table);

function converted(edit: (file: any) => unknown = () => undefined) {
  const file = prophecyExport();
  edit(file);
  return readOne(file, reader);
}

test("totals are worked out from their parts, the age and the effects", () => {
  const { source, system, said } = converted();
  expect(source).toMatchObject({
    name: "Aldric le Gris",
    type: "prophecyCharacter",
    img: expect.stringContaining("quatuor"),
  });
  expect(system).toMatchObject({
    age: "elder",
    creating: false,
    characteristics: {
      strength: 7,
      resistance: 6,
      intelligence: 5,
      will: 6,
      coordination: 6,
      perception: 4,
      presence: 5,
      empathy: 3,
    },
    attributes: { physical: 7, mental: 4, manual: 5, social: 2 },
    luck: { value: 1, max: 2 },
    mastery: { value: 5, max: 5 },
    adjustments: { actions: 1 },
    wounds: { scratch: 2, light: 1, serious: 0 },
    tendencies: {
      dragon: { value: 3, circles: 2 },
      human: { value: 2, circles: 0 },
      fatality: { value: 0, circles: 1 },
    },
  });
  expect(said).toMatch(/counted in the scores.*: Robuste\./);
  expect(system.notes).toContain("Effect not applied</strong>: Borgne (caracteristiques.perception -2)");
});

test("magic, coins, standing and experience have their fields, and the rest is in the notes", () => {
  const { system, said } = converted();
  expect(system).toMatchObject({
    caste: "protector",
    casteStatus: 2,
    renown: 3,
    dragon: { name: "Vorn" },
    disciplines: { invocatory: 3 },
    spheres: { fire: 4 },
    boughtReserve: 2,
    reserves: { general: 7, fire: 0 },
    experience: [{ amount: 12 }],
  });
  expect(system.purse).toEqual({ c0: 40, c2: 15, c3: 2 });
  expect(system.notes).toMatch(/^<p>Un vétéran.<\/p><h3>Imported from prophecy-2e<\/h3>.*45.*La Pierre.*Kern.*Garde/);
  expect(system.notes).not.toContain("system.");
  expect(said).toMatch(/In the notes: .*Augure/);
});

test("it has each of the game's skills once, with its own and its specialisations", () => {
  const { source, named } = converted();
  const slugs = source.items.map(({ system }) => system.slug).filter(Boolean);
  expect(slugs.toSorted()).toEqual(Object.keys(SKILL_KEYS).sort());
  expect(named("dodge").system.value).toBe(6);
  expect(named("crafts")).toMatchObject({ name: expect.stringContaining("(forge)"), system: { value: 3 } });
  expect(source.items.find(({ name }) => name.endsWith("(cuir)")).system).toMatchObject({
    value: 2,
    family: "technique",
  });
  expect(named("Héraldique").system).toMatchObject({ value: 2, family: "theory", attribute: "mental" });
  const specialisation = source.items.find(({ name }) => name.endsWith("(Épée longue)"));
  expect(specialisation.system).toMatchObject({ value: 8, specialises: "edgedWeapons", slug: "" });
});

test("items take their fields, and their descriptions keep what has none", () => {
  const { named, said } = converted();
  expect(named("Épée de Kern").system).toMatchObject({
    skill: "edgedWeapons",
    damage: { strength: 2, bonus: 3, dice: 1 },
    initiative: 1,
    equipped: true,
    price: { c0: 150 },
    description: expect.stringMatching(/^<p>Un héritage.*1,5 kg.*-2.*Strength 5/),
  });
  expect(named("Arbalète").system).toMatchObject({
    damage: { strength: 0, bonus: 14, dice: 2 },
    hands: 2,
    range: { effective: 30, max: 90 },
    armourEffect: "halves",
  });
  expect(said).toContain("Arbalète: its damage follows Perception");
  expect(named("Cotte de mailles").system).toMatchObject({ protection: 12, wear: 2, encumbrance: 3, equipped: true });
  expect(named("Écu")).toMatchObject({
    type: "prophecyShield",
    system: { protection: 4, parries: true, equipped: true },
  });
  expect(named("Écu (blow)").system).toMatchObject({ skill: "shield", hands: 0, equipped: false });
  expect(named("Braise").system).toMatchObject({
    sphere: "fire",
    discipline: "invocatory",
    difficulty: 20,
    cost: 2,
    time: { value: 2, unit: "rounds" },
  });
  expect(named("Borgne").system.kind).toBe("flaw");
  expect(named("Droit de gîte")).toMatchObject({ type: "prophecyPrivilege", system: { cost: 2 } });
  expect(named("Escorte")).toBeUndefined();
  expect(named("Interdits (Protecteurs)").system.description).toBe("<p>Ne jamais fuir.</p>");
});

test("once created it plays with the same numbers, and an empty reserve stays empty", () => {
  const { system } = table.actor(table.createActor(converted().source));
  expect([system.actions.value, system.armour.value, system.reserves.fire, system.experienceLeft]).toEqual([
    4, 10, 0, 12,
  ]);
});

test("an override wins, whether stored or from an effect, in the shape of v13 or of v14", () => {
  const { system, named } = converted((file) => {
    file.system.caracteristiques.empathie.data.surcharge = 9;
    file.effects = [
      effect("Géant", [["caracteristiques.force.data.surcharge", 5, "12"]]),
      {
        name: "Vif",
        system: {
          changes: [{ key: "system.bonuscompetences.physique.combat.bouclier.surcharge", type: "override", value: 9 }],
        },
      },
    ];
  });
  expect(system).toMatchObject({ characteristics: { empathy: 9, strength: 12 }, attributes: { physical: 10 } });
  expect(named("shield").system.value).toBe(9);
});

test("an NPC keeps the boxes set by hand, and an age never typed is pointed out", () => {
  const edit = (file) => {
    file.system.identite.age = 6;
    file.system.attributsmineurs.blessure.edit = true;
    file.system.attributsmineurs.blessure.data.egratinures.value = 1;
  };
  expect(converted(edit).system.adjustments).toEqual({ actions: 1 });
  const { source, system, said } = converted((file) => (edit(file), (file.type = "pnj")));
  expect(source.type).toBe("prophecyNpc");
  expect(system).toMatchObject({
    age: "child",
    adjustments: { scratchBoxes: -2, lightBoxes: -2 },
    wounds: { scratch: 1, light: 0 },
  });
  expect(said).toContain("The age is 6");
});

test("what is unknown, unreadable or out of bounds is said and kept", () => {
  const { system, named, said } = converted((file) => {
    file.system.surnom = "<i>le Gris</i>";
    file.system.experience = "beaucoup";
    file.system.attributsmineurs.renommee.data.base = 14;
    file.items[0].system.dommages.data.dice = "2d6";
    file.items[2].system.prerequis = { force: 9, resistance: 9 };
    file.items.push(item("pouvoir", "Lueur", { description: "<p>Elle brille.</p>" }));
    delete file.system.tendances;
  });
  expect(system.notes).toMatch(/beaucoup.*system\.surnom<\/strong>: &lt;i&gt;le Gris.*Lueur<\/h4><p>Elle brille/);
  expect(named("Épée de Kern").system.description).toContain("2d6");
  expect(named("Cotte de mailles").system.equipped).toBe(false);
  for (const words of [
    "“beaucoup” is not a whole",
    "14 is out of bounds, and becomes 10",
    "“Damage dice”",
    "not equipped",
    "system.tendances: missing",
  ]) {
    expect(said).toContain(words);
  }
});

test("its ids are read in any case, a blank score is said, and its own images are kept", () => {
  const { source, named, said } = converted((file) => {
    file.items[0].type = "Armement";
    file.items[0].system.type = "Tranchante ";
    file.system.caracteristiques.force.data.base = null;
    file.img = "worlds/kern/aldric.webp";
    file.prototypeToken.texture = { src: "worlds/kern/pion.png" };
  });
  expect(named("Épée de Kern").type).toBe("prophecyWeapon");
  expect(said).not.toContain("Épée de Kern");
  expect(said).toContain("force.data.base: missing");
  expect([source.img, source.prototypeToken.texture.src]).toEqual(["worlds/kern/aldric.webp", "worlds/kern/pion.png"]);
});

test("all of its HTML goes through the cleaner", () => {
  const { source } = readOne(
    prophecyExport(),
    readerFor(table, (html) => html.replace(/<p>.*<\/p>/, "clean")),
  );
  expect(JSON.stringify(source)).not.toMatch(/vétéran|héritage|flamme|fuir|Partout/);
});

test("an Étoile, an item, a damaged export and another game's world are refused", () => {
  expect(refusalFrom(() => converted((file) => Object.assign(file, { type: "etoile", system: {} })))).toContain(
    "“etoile”",
  );
  expect(refusalFrom(() => converted((file) => Object.assign(file, file.items[0])))).toContain("“armement”");
  expect(refusalFrom(() => converted((file) => (file.items = {})))).toMatch(/^items: missing/);
  expect(refusalFrom(() => readOne(prophecyExport(), readerFor(tableOf("loss"))))).toMatch(
    /for Prophecy.*not for .*Loss/,
  );
});
