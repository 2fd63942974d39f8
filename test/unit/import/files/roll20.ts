/** A made-up character of Roll20's Loss sheet, in the shapes that two browser extensions write. */
const VALUES = {
  valuehonneur: "6",
  valuecourage: 7,
  valuesagesse: "5",
  valuepouvoir: "2",
  valueempathie: "4",
  valuepuissance: "3",
  valueagilite: "4",
  valueesprit: "3",
  valueinstinct: "2",
  Honneur: "1",
  Corps: "2",
  Origine: "Athémaïs",
  Motivation: "Revoir la mer",
  Archetype: "Corsaire",
  Signes: "Cicatrice <b>à la joue</b>",
  modDegats: "+1",
  modArmure: "4",
  niveaudetresse: "16",
  PointsLeger1: "1",
  PointsSerieux1: "2",
  PointsSerieux2: "2",
  PointsSerieux3: "0",
  Experience: "25",
  Legende1: "1",
  Legende2: "1",
  legendeDescription1: "Connue dans les ports",
  Gravite: "2",
  scoreEveilG: "3",
  speEveilG: "Chute",
  scoreArmesDeMelee: "5",
  speArmesDeMelee: "Sabre",
  scoreNavigation: 4,
  scoreSymbiose: "1",
  Bronze: "12",
  Or: "1",
  tab: "2",
  xpRestante: "7",
  "repeating_armesContact_-Mb2_nomArmesContact": "Dague",
  "repeating_armesContact_-Mb2_dgsArmesContact": "1",
  "repeating_armesContact_-Ma_1_nomArmesContact": "Sabre",
  "repeating_armesContact_-Ma_1_dgsArmesContact": "+3",
  "repeating_armesContact_-Ma_1_vitArmesContact": "2",
  "repeating_armesContact_-Ma_1_dgtsBonusCaC": "5",
  _reporder_repeating_armesContact: "-Ma_1,-Mb2",
  "repeating_armesDistance_-Mc3_nomArmesDistance": "Pistolet",
  "repeating_armesDistance_-Mc3_dgsArmesDistance": "4",
  "repeating_armures_-Md4_nomArmures": "Cuir bouilli",
  "repeating_armures_-Md4_prArmures": "3",
  "repeating_avantages_-Me5_nomAvantage": "Pied marin",
  "repeating_avantages_-Me5_avantageDescription": "Jamais malade",
  "repeating_defauts_-Mf6_nomDefauts": "Dette",
  "repeating_equipement-1_-Mg7_equipement-1": "Longue-vue",
  "repeating_equipement-2_-Mh8_equipement-2": "",
};

/** R20Exporter's `character.json`. A change of `undefined` removes an attribute. */
export function roll20Character(changes: object = {}): any {
  const values = Object.entries({ ...VALUES, ...changes }).filter(([, current]) => current !== undefined);
  return {
    name: "Naïs d’Armanth",
    avatar: "",
    bio: "%3Cp%3EN%E9e%20sur%20l%u2019eau.%3C/p%3E",
    gmnotes: "%3Cp%3EUne%20espionne%3C/p%3E",
    attributes: values.map(([name, current], index) => ({ name, current, max: "", id: `-A${index}` })),
    abilities: [],
  };
}

/** VTT Enhancement Suite's schema 3. */
export function roll20Export(changes: object = {}): any {
  const { attributes, ...character } = roll20Character(changes);
  return { schema_version: 3, type: "character", character: { oldId: "-Old", ...character, attribs: attributes } };
}
