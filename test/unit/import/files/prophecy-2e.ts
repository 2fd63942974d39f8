/** A made-up export of `prophecy-2e`, in the shape of its data models. Its totals are stale, as in a real one. */
const score = (base: number, more: object = {}) => ({
  data: { base, evo: null, mod: 0, temp: 0, surcharge: null, ...more },
  total: 0,
});
const reserve = (value = 0, more: object = {}) => ({ ...score(0, more), value });
const pool = (mod: number, value: number) => ({ data: { base: 0, mod, temp: 0 }, value, max: 0 });
const boxes = (check: object = {}) => ({ check, value: 0 });
const line = (raw: string | number, base: number, more: object = {}) => ({
  data: { base, evo: 0, mod: 0, temp: 0 },
  raw,
  sublabel: "",
  domain: false,
  specialization: null,
  total: 0,
  ...more,
});
const goods = { description: "", cout: "", poids: "", artisanat: { dc: "", tc: "" } };
const damage = (base: string, multi: number, bonus: number, dice = "1D10", howToApply = "normal") => ({
  data: { caracteristique: { base, multi }, bonus, dice },
  total: "0",
  label: "0",
  howToApply,
});
const arms = { ...goods, wearP: false, wearS: false, initiative: { m: "NA", cc: "NA" }, mains: "1main", portee: "" };

export const effect = (name: string, changes: [string, number, string][], disabled = false) => ({
  name,
  disabled,
  transfer: true,
  changes: changes.map(([key, mode, value]) => ({ key: `system.${key}`, mode, value, priority: null })),
});

export const item = (type: string, name: string, system: object, effects: object[] = []) => ({
  _id: name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16),
  name,
  type,
  img: "systems/prophecy-2e/assets/item.svg",
  system,
  effects,
});

const scores = () => ({
  caracteristiques: {
    force: score(7, { evo: 1, age: 0 }),
    resistance: score(6),
    intelligence: score(4),
    volonte: score(5),
    coordination: score(6),
    perception: score(5),
    presence: score(4),
    empathie: score(3),
  },
  attributs: { physique: score(6, { car: 0 }), mental: score(4), manuel: score(5), social: score(3) },
  attributsmineurs: {
    chance: pool(1, 1),
    maitrise: pool(3, 9),
    initiative: score(0, { mod: 1 }),
    renommee: score(3),
    blessure: {
      data: {
        egratinures: boxes({ c1: true, c2: true, c3: false }),
        legeres: boxes({ c1: true }),
        graves: boxes(),
        fatales: boxes(),
        morts: boxes(),
      },
      edit: false,
      etendu: false,
      malus: 0,
    },
  },
  tendances: {
    dragon: { value: 3, check: { c1: true, c2: true, c3: false } },
    homme: { value: 2, check: {} },
    fatalite: { value: 0, check: { c1: true } },
  },
});

const magic = () => ({
  disciplines: { instinctive: score(0), invocatoire: score(2, { evo: 1 }), sorcellerie: score(0) },
  spheres: {
    ...Object.fromEntries(
      ["pierre", "oceans", "metal", "nature", "reves", "cite", "vents", "ombre"].map((key) => [
        key,
        { ...score(0), reserve: reserve() },
      ]),
    ),
    feu: { ...score(4), reserve: reserve(0) },
  },
  reserve: reserve(7, { evo: 2 }),
});

const skills = () => ({
  physique: {
    combat: {
      armestranchantes: {
        0: line("armestranchantes", 6, { specialization: { 0: { label: "Épée longue", ...score(7, { evo: 1 }) } } }),
      },
      bouclier: { 0: line("bouclier", 4) },
    },
    mouvement: { esquive: { 0: line("esquive", 0, { data: { base: "3", evo: 1, mod: 9, temp: 0 } }) } },
  },
  mental: { theorie: { z9: { 0: line(9, 2, { custom: true, label: "Héraldique" }) } }, pratique: {} },
  manuel: {
    technique: {
      artisanat: { 0: line("artisanat", 3, { sublabel: "forge" }), 1: line("artisanat", 2, { sublabel: "cuir" }) },
    },
    manipulation: {},
  },
  social: { communication: {}, influence: {} },
});

const items = () => [
  item("armement", "Épée de Kern", {
    ...arms,
    description: "<p>Un héritage.</p>",
    cout: "150 df",
    poids: "1,5 kg",
    type: "tranchante",
    wearP: true,
    initiative: { m: "+1", cc: "-2" },
    prerequis: { force: 5, volonte: 0 },
    dommages: damage("force", 2, 3),
  }),
  item("armement", "Arbalète", {
    ...arms,
    type: "mecanique",
    mains: "2mains",
    portee: "30/90 m",
    dommages: damage("perception", 1, 10, "2d10", "divide"),
  }),
  item("protection", "Cotte de mailles", {
    ...goods,
    type: "armure",
    protection: 12,
    usure: 2,
    penalite: -3,
    wear: true,
  }),
  item("protection", "Écu", {
    ...arms,
    type: "bouclier",
    protection: 4,
    usure: 0,
    penalite: 0,
    wearS: true,
    use: "parade",
    dommages: damage("force", 1, 0),
  }),
  item("sortilege", "Braise", {
    effets: "<p>Une flamme.</p>",
    discipline: "invocatoire",
    sphere: "feu",
    cout: 2,
    difficulte: 20,
    complexite: 10,
    temps: "2 tours",
    cles: "Une pincée de soufre",
  }),
  item("avantage", "Robuste", { description: "", cout: 3 }, [
    effect("Robuste", [
      ["caracteristiques.resistance.data.mod", 2, "1"],
      ["bonuscompetences.physique.mouvement.esquive.add", 2, "2"],
      ["attributsmineurs.chance.max", 2, "1"],
    ]),
  ]),
  item("desavantage", "Borgne", { description: "", cout: 0 }, [
    effect("Borgne", [["caracteristiques.perception.data.mod", 2, "-2"]], true),
  ]),
  item("materiel", "Corde", goods),
  item("caste", "Protecteurs", {
    description: "",
    interdits: "<p>Ne jamais fuir.</p>",
    statuts: { 0: { num: 1, name: "Recrue", check: false }, 1: { num: 2, name: "Garde", check: true } },
    privileges: {
      0: { name: "Droit de gîte", description: "<p>Partout.</p>", cout: 2, check: true },
      1: { name: "Escorte" },
    },
    annexes: {},
  }),
];

/** An elder, whose age moves six Caractéristiques. */
export function prophecyExport(): any {
  return {
    name: "Aldric le Gris",
    type: "personnage",
    img: "systems/prophecy-2e/assets/personnage.svg",
    system: {
      ...scores(),
      identite: { age: 45, augure: "La Pierre", taille: "1,80 m", poids: "", pays: "Kern" },
      experience: 12,
      concept: "<p>Un vétéran.</p>",
      lien: { name: "Vorn", description: "" },
      equipement: { richesses: { dragon: 0, or: 2, argent: 15, bronze: 0, fer: 40 } },
      magie: magic(),
      competences: skills(),
      combat: { protection: 99 },
      bonuscompetences: {},
      catage: 1,
    },
    prototypeToken: { name: "Aldric le Gris" },
    items: items(),
    effects: [],
    folder: null,
    flags: {},
    _stats: { coreVersion: "13.351", systemId: "prophecy-2e", systemVersion: "1.5.0" },
  };
}
