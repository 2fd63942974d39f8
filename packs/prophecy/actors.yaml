# Original examples: none of these values is official.
- slug: maelis
  type: prophecyCharacter
  img: icon:swordwoman
  favourites: [sword, shieldBash]
  system:
    caste: protector
    casteStatus: 2
    renown: 3
    age: adult
    attributes: { physical: 7, mental: 4, manual: 3, social: 5 }
    characteristics:
      { strength: 7, resistance: 7, intelligence: 4, will: 6, coordination: 6, perception: 5, presence: 6, empathy: 4 }
    mastery: { value: 4, max: 4 }
    luck: { value: 2, max: 2 }
    tendencies: { dragon: { value: 3 }, human: { value: 1 }, fatality: { value: 0 } }
  items:
    - { slug: edgedWeapons, system: { value: 7 } }
    - { slug: shield, system: { value: 5 } }
    - { slug: brawling, system: { value: 4 } }
    - { slug: athletics, system: { value: 4 } }
    - { slug: riding, system: { value: 3 } }
    - { slug: dodge, system: { value: 5 } }
    - { slug: swimming, system: { value: 2 } }
    - { slug: law, system: { value: 4 } }
    - { slug: strategy, system: { value: 3 } }
    - { slug: firstAid, system: { value: 2 } }
    - { slug: gambling, system: { value: 2 } }
    - { slug: psychology, system: { value: 3 } }
    - { slug: leadership, system: { value: 5 } }
    - { slug: intimidation, system: { value: 4 } }
    - { slug: flails }
    - { slug: bluntWeapons }
    - { slug: impactWeapons }
    - { slug: thrownWeapons }
    - { slug: doubleWeapons }
    - { slug: polearms }
    - { slug: acrobatics }
    - { slug: climbing }
    - { slug: castes }
    - { slug: magicLore }
    - { slug: animalLore }
    - { slug: dragonLore }
    - { slug: geography }
    - { slug: history }
    - { slug: navigation }
    - { slug: alchemy }
    - { slug: astrology }
    - { slug: cartography }
    - { slug: appraisal }
    - { slug: herbalism }
    - { slug: literacy }
    - { slug: rawMaterials }
    - { slug: medicine }
    - { slug: survival }
    - { slug: cityLife }
    - { slug: siegeWeapons }
    - { slug: crafts }
    - { slug: forgery }
    - { slug: stealth }
    - { slug: traps }
    - { slug: tracking }
    - { slug: missileWeapons }
    - { slug: mechanicalWeapons }
    - { slug: driving }
    - { slug: disguise }
    - { slug: lockpicking }
    - { slug: artistry }
    - { slug: pickpocketing }
    - { slug: juggling }
    - { slug: fastTalk }
    - { slug: storytelling }
    - { slug: eloquence }
    - { slug: haggling }
    - { slug: performance }
    - { slug: diplomacy }
    - { slug: animalTraining }
    - { slug: seduction }
    - { slug: sword, system: { equipped: true } }
    - { slug: shieldBash }
    - { slug: mail, system: { equipped: true } }
    - { slug: tollBuckler, system: { equipped: true, parries: true, wear: 1 } }
    - { slug: bridgeVoice }
    - { slug: lastAcross }
    - { slug: lantern }
- slug: tiercelin
  type: prophecyCharacter
  img: icon:cowled
  favourites: [bow, dagger]
  system:
    caste: traveller
    age: adolescent
    attributes: { physical: 6, mental: 4, manual: 6, social: 3 }
    characteristics:
      { strength: 5, resistance: 5, intelligence: 5, will: 4, coordination: 7, perception: 8, presence: 4, empathy: 5 }
    mastery: { value: 2, max: 2 }
    luck: { value: 4, max: 4 }
    tendencies: { dragon: { value: 2 }, human: { value: 1 }, fatality: { value: 0 } }
  items:
    - { slug: edgedWeapons, system: { value: 3 } }
    - { slug: athletics, system: { value: 5 } }
    - { slug: climbing, system: { value: 5 } }
    - { slug: dodge, system: { value: 6 } }
    - { slug: swimming, system: { value: 4 } }
    - { slug: geography, system: { value: 3 } }
    - { slug: navigation, system: { value: 5 } }
    - { slug: survival, system: { value: 5 } }
    - { slug: stealth, system: { value: 5 } }
    - { slug: tracking, system: { value: 6 } }
    - { slug: missileWeapons, system: { value: 7 } }
    - { slug: courierBow, system: { value: 8 } }
    - { slug: gambling, system: { value: 3 } }
    - { slug: storytelling, system: { value: 2 } }
    - { slug: flails }
    - { slug: bluntWeapons }
    - { slug: impactWeapons }
    - { slug: thrownWeapons }
    - { slug: doubleWeapons }
    - { slug: polearms }
    - { slug: shield }
    - { slug: brawling }
    - { slug: acrobatics }
    - { slug: riding }
    - { slug: castes }
    - { slug: magicLore }
    - { slug: animalLore }
    - { slug: dragonLore }
    - { slug: history }
    - { slug: law }
    - { slug: strategy }
    - { slug: alchemy }
    - { slug: astrology }
    - { slug: cartography }
    - { slug: appraisal }
    - { slug: herbalism }
    - { slug: literacy }
    - { slug: rawMaterials }
    - { slug: medicine }
    - { slug: firstAid }
    - { slug: cityLife }
    - { slug: siegeWeapons }
    - { slug: crafts }
    - { slug: forgery }
    - { slug: traps }
    - { slug: mechanicalWeapons }
    - { slug: driving }
    - { slug: disguise }
    - { slug: lockpicking }
    - { slug: artistry }
    - { slug: pickpocketing }
    - { slug: juggling }
    - { slug: fastTalk }
    - { slug: eloquence }
    - { slug: haggling }
    - { slug: psychology }
    - { slug: performance }
    - { slug: leadership }
    - { slug: diplomacy }
    - { slug: animalTraining }
    - { slug: intimidation }
    - { slug: seduction }
    - { slug: bow, system: { specialisation: courierBow, equipped: true, ammunition: arrows } }
    - { slug: arrows }
    - { slug: dagger }
    - { slug: leather, system: { equipped: true } }
    - { slug: keenEye }
    - { slug: rope }
- slug: orsan
  type: prophecyCharacter
  img: icon:wizard-face
  favourites: [staff, emberLight, cinderSquall]
  system:
    caste: mage
    casteStatus: 3
    dragon: { name: Vesperine, sphere: fire, stage: 1 }
    age: elder
    attributes: { physical: 3, mental: 8, manual: 4, social: 5 }
    characteristics:
      { strength: 3, resistance: 4, intelligence: 8, will: 8, coordination: 4, perception: 5, presence: 6, empathy: 6 }
    mastery: { value: 5, max: 5 }
    luck: { value: 1, max: 1 }
    tendencies: { dragon: { value: 4, circles: 5 }, human: { value: 0 }, fatality: { value: 1 } }
    disciplines: { instinctive: 5, invocatory: 7, sorcery: 4 }
    spheres: { fire: 6, winds: 4 }
    boughtReserve: 2
    reserves: { general: 10, fire: 6, winds: 4 }
  items:
    - { slug: bluntWeapons, system: { value: 2 } }
    - { slug: dodge, system: { value: 2 } }
    - { slug: magicLore, system: { value: 7 } }
    - { slug: dragonLore, system: { value: 6 } }
    - { slug: history, system: { value: 5 } }
    - { slug: alchemy, system: { value: 4 } }
    - { slug: astrology, system: { value: 5 } }
    - { slug: literacy, system: { value: 6 } }
    - { slug: medicine, system: { value: 4 } }
    - { slug: eloquence, system: { value: 4 } }
    - { slug: psychology, system: { value: 5 } }
    - { slug: flails }
    - { slug: impactWeapons }
    - { slug: thrownWeapons }
    - { slug: doubleWeapons }
    - { slug: polearms }
    - { slug: edgedWeapons }
    - { slug: shield }
    - { slug: brawling }
    - { slug: acrobatics }
    - { slug: athletics }
    - { slug: riding }
    - { slug: climbing }
    - { slug: swimming }
    - { slug: castes }
    - { slug: animalLore }
    - { slug: geography }
    - { slug: law }
    - { slug: navigation }
    - { slug: strategy }
    - { slug: cartography }
    - { slug: appraisal }
    - { slug: herbalism }
    - { slug: rawMaterials }
    - { slug: firstAid }
    - { slug: survival }
    - { slug: cityLife }
    - { slug: siegeWeapons }
    - { slug: crafts }
    - { slug: forgery }
    - { slug: stealth }
    - { slug: traps }
    - { slug: tracking }
    - { slug: missileWeapons }
    - { slug: mechanicalWeapons }
    - { slug: driving }
    - { slug: disguise }
    - { slug: lockpicking }
    - { slug: artistry }
    - { slug: pickpocketing }
    - { slug: gambling }
    - { slug: juggling }
    - { slug: fastTalk }
    - { slug: storytelling }
    - { slug: haggling }
    - { slug: performance }
    - { slug: leadership }
    - { slug: diplomacy }
    - { slug: animalTraining }
    - { slug: intimidation }
    - { slug: seduction }
    - { slug: staff, system: { equipped: true } }
    - { slug: emberLight }
    - { slug: guidingBreeze }
    - { slug: cinderSquall }
    - { slug: hearthWarmth }
    - { slug: oldDebt }
    - { slug: lantern }
- slug: ysoline
  type: prophecyCharacter
  img: icon:woman-elf-face
  favourites: [crossbow, dagger, carterCordial]
  system:
    caste: merchant
    renown: 4
    age: adult
    attributes: { physical: 4, mental: 5, manual: 5, social: 7 }
    characteristics:
      { strength: 4, resistance: 5, intelligence: 6, will: 5, coordination: 5, perception: 6, presence: 8, empathy: 7 }
    mastery: { value: 2, max: 2 }
    luck: { value: 4, max: 4 }
    tendencies: { dragon: { value: 1 }, human: { value: 3 }, fatality: { value: 0 } }
  items:
    - { slug: edgedWeapons, system: { value: 3 } }
    - { slug: dodge, system: { value: 4 } }
    - { slug: swimming, system: { value: 3 } }
    - { slug: appraisal, system: { value: 6 } }
    - { slug: literacy, system: { value: 4 } }
    - { slug: cityLife, system: { value: 5 } }
    - { slug: mechanicalWeapons, system: { value: 4 } }
    - { slug: gambling, system: { value: 6 } }
    - { slug: cardTables, system: { value: 8 } }
    - { slug: fastTalk, system: { value: 7 } }
    - { slug: haggling, system: { value: 7 } }
    - { slug: psychology, system: { value: 4 } }
    - { slug: diplomacy, system: { value: 4 } }
    - { slug: flails }
    - { slug: bluntWeapons }
    - { slug: impactWeapons }
    - { slug: thrownWeapons }
    - { slug: doubleWeapons }
    - { slug: polearms }
    - { slug: shield }
    - { slug: brawling }
    - { slug: acrobatics }
    - { slug: athletics }
    - { slug: riding }
    - { slug: climbing }
    - { slug: castes }
    - { slug: magicLore }
    - { slug: animalLore }
    - { slug: dragonLore }
    - { slug: geography }
    - { slug: history }
    - { slug: law }
    - { slug: navigation }
    - { slug: strategy }
    - { slug: alchemy }
    - { slug: astrology }
    - { slug: cartography }
    - { slug: herbalism }
    - { slug: rawMaterials }
    - { slug: medicine }
    - { slug: firstAid }
    - { slug: survival }
    - { slug: siegeWeapons }
    - { slug: crafts }
    - { slug: forgery }
    - { slug: stealth }
    - { slug: traps }
    - { slug: tracking }
    - { slug: missileWeapons }
    - { slug: driving }
    - { slug: disguise }
    - { slug: lockpicking }
    - { slug: artistry }
    - { slug: pickpocketing }
    - { slug: juggling }
    - { slug: storytelling }
    - { slug: eloquence }
    - { slug: performance }
    - { slug: leadership }
    - { slug: animalTraining }
    - { slug: intimidation }
    - { slug: seduction }
    - { slug: crossbow, system: { equipped: true, ammunition: bolts } }
    - { slug: bolts, system: { quantity: 12 } }
    - { slug: dagger }
    - { slug: leather, system: { equipped: true } }
    - { slug: oldDebt }
    - { slug: townBred }
    - { slug: carterCordial }
- slug: brigand
  type: prophecyNpc
  img: icon:bandit
  system:
    attributes: { physical: 5, mental: 2, manual: 4, social: 3 }
    characteristics:
      { strength: 5, resistance: 5, intelligence: 3, will: 3, coordination: 4, perception: 4, presence: 4, empathy: 3 }
    purse: { c0: 7, c1: 5 }
  items:
    - { slug: edgedWeapons, system: { value: 4 } }
    - { slug: dodge, system: { value: 3 } }
    - { slug: stealth, system: { value: 4 } }
    - { slug: gambling, system: { value: 3 } }
    - { slug: fastTalk, system: { value: 3 } }
    - { slug: psychology, system: { value: 2 } }
    - { slug: intimidation, system: { value: 4 } }
    - { slug: sword, system: { equipped: true } }
    - { slug: leather, system: { equipped: true } }
    - { slug: rope }
- slug: renegade
  type: prophecyNpc
  img: icon:barbute
  system:
    attributes: { physical: 7, mental: 4, manual: 3, social: 5 }
    characteristics:
      { strength: 7, resistance: 7, intelligence: 5, will: 6, coordination: 6, perception: 5, presence: 6, empathy: 3 }
    mastery: { value: 3, max: 3 }
    luck: { value: 2, max: 2 }
    tendencies: { dragon: { value: 0 }, human: { value: 1 }, fatality: { value: 3 } }
    purse: { c1: 6, c2: 9 }
  items:
    - { slug: polearms, system: { value: 7 } }
    - { slug: brawling, system: { value: 5 } }
    - { slug: dodge, system: { value: 5 } }
    - { slug: strategy, system: { value: 4 } }
    - { slug: psychology, system: { value: 4 } }
    - { slug: leadership, system: { value: 5 } }
    - { slug: intimidation, system: { value: 6 } }
    - { slug: halberd, system: { equipped: true } }
    - { slug: mail, system: { equipped: true } }
    - { slug: lantern }
- slug: ashWolf
  type: prophecyNpc
  img: icon:wolf-head
  system:
    attributes: { physical: 6, mental: 1, manual: 4, social: 1 }
    characteristics:
      { strength: 5, resistance: 4, intelligence: 2, will: 3, coordination: 6, perception: 7, presence: 3, empathy: 2 }
  items:
    - { slug: brawling, system: { value: 5 } }
    - { slug: athletics, system: { value: 6 } }
    - { slug: dodge, system: { value: 4 } }
    - { slug: stealth, system: { value: 5 } }
    - { slug: tracking, system: { value: 7 } }
    - { slug: fangs, system: { equipped: true } }
