- slug: ysaure
  type: lossCharacter
  img: icon:swordwoman
  favourites: [cutlass, pistol]
  system:
    virtues: { honour: 5, courage: 7, wisdom: 4, faith: 0 }
    traits: { power: 5, empathy: 4, strength: 8, agility: 8, mind: 4, instinct: 7 }
    damageModifier: 1
    inspirations: { honour: 5, courage: 7, wisdom: 4, faith: 0 }
    distress: 16
  items:
    - { slug: melee, system: { score: 7 } }
    - { slug: dodge, system: { score: 5 } }
    - { slug: impulseurs, system: { score: 4 } }
    - { slug: brawling, system: { score: 3 } }
    - { slug: athletics, system: { score: 4 } }
    - { slug: climbing, system: { score: 3 } }
    - { slug: intimidation, system: { score: 4 } }
    - { slug: command, system: { score: 3 } }
    - { slug: navigation, system: { score: 3 } }
    - { slug: vigilance, system: { score: 4 } }
    - { slug: fastTalk }
    - { slug: diplomacy }
    - { slug: oratory }
    - { slug: etiquette }
    - { slug: haggling }
    - { slug: seduction }
    - { slug: circusArts }
    - { slug: plasticArts }
    - { slug: graphicArts }
    - { slug: literaryArts }
    - { slug: stageArts }
    - { slug: domesticArts }
    - { slug: hautArt }
    - { slug: herbalism }
    - { slug: manufacture }
    - { slug: metalwork }
    - { slug: woodwork }
    - { slug: farming }
    - { slug: archery }
    - { slug: thrownWeapons }
    - { slug: heavyWeapons }
    - { slug: tactics }
    - { slug: escape }
    - { slug: stealth }
    - { slug: sleightOfHand }
    - { slug: driving }
    - { slug: riding }
    - { slug: flying }
    - { slug: chemistry }
    - { slug: electricity }
    - { slug: geology }
    - { slug: engineering }
    - { slug: medicine }
    - { slug: physics }
    - { slug: zoology }
    - { slug: bureaucracy }
    - { slug: folklore }
    - { slug: geography }
    - { slug: history }
    - { slug: linguistics }
    - { slug: animalCare }
    - { slug: survival }
    - { slug: lockpicking }
    - { slug: search }
    - { slug: lipReading }
    - { slug: orientation }
    - { slug: tracking }
    - { slug: psychology }
    - { slug: archaeology }
    - { slug: artefacts }
    - { slug: lossPhysics }
    - { slug: chantLore }
    - { slug: bannedCults }
    - { slug: ancientLore }
    - { slug: shamanism }
    - { slug: meditation }
    - { slug: ritual }
    - { slug: duellist }
    - { slug: cutlass }
    - { slug: pistol }
    - { slug: bareHands }
    - { slug: leatherCoat }
    - { slug: seaLegs }
    - { slug: rope }
- slug: tarek
  type: lossCharacter
  img: icon:bowman
  favourites: [bow, dagger]
  system:
    virtues: { honour: 4, courage: 6, wisdom: 6, faith: 0 }
    traits: { power: 4, empathy: 5, strength: 6, agility: 7, mind: 5, instinct: 9 }
    inspirations: { honour: 4, courage: 6, wisdom: 6, faith: 0 }
    distress: 22
  items:
    - { slug: archery, system: { score: 7 } }
    - { slug: melee, system: { score: 3 } }
    - { slug: dodge, system: { score: 4 } }
    - { slug: brawling, system: { score: 2 } }
    - { slug: stealth, system: { score: 6 } }
    - { slug: tracking, system: { score: 6 } }
    - { slug: survival, system: { score: 5 } }
    - { slug: vigilance, system: { score: 5 } }
    - { slug: riding, system: { score: 3 } }
    - { slug: herbalism, system: { score: 2 } }
    - { slug: fastTalk }
    - { slug: command }
    - { slug: diplomacy }
    - { slug: oratory }
    - { slug: etiquette }
    - { slug: intimidation }
    - { slug: haggling }
    - { slug: seduction }
    - { slug: circusArts }
    - { slug: plasticArts }
    - { slug: graphicArts }
    - { slug: literaryArts }
    - { slug: stageArts }
    - { slug: domesticArts }
    - { slug: hautArt }
    - { slug: manufacture }
    - { slug: metalwork }
    - { slug: woodwork }
    - { slug: farming }
    - { slug: thrownWeapons }
    - { slug: heavyWeapons }
    - { slug: impulseurs }
    - { slug: tactics }
    - { slug: athletics }
    - { slug: climbing }
    - { slug: escape }
    - { slug: sleightOfHand }
    - { slug: driving }
    - { slug: navigation }
    - { slug: flying }
    - { slug: chemistry }
    - { slug: electricity }
    - { slug: geology }
    - { slug: engineering }
    - { slug: medicine }
    - { slug: physics }
    - { slug: zoology }
    - { slug: bureaucracy }
    - { slug: folklore }
    - { slug: geography }
    - { slug: history }
    - { slug: linguistics }
    - { slug: animalCare }
    - { slug: lockpicking }
    - { slug: search }
    - { slug: lipReading }
    - { slug: orientation }
    - { slug: psychology }
    - { slug: archaeology }
    - { slug: artefacts }
    - { slug: lossPhysics }
    - { slug: chantLore }
    - { slug: bannedCults }
    - { slug: ancientLore }
    - { slug: shamanism }
    - { slug: meditation }
    - { slug: ritual }
    - { slug: scout }
    - { slug: bow, system: { ammunition: arrows } }
    - { slug: arrows }
    - { slug: dagger }
    - { slug: bareHands }
    - { slug: leatherCoat }
    - { slug: spyglass }
- slug: oriel
  type: lossCharacter
  img: icon:cloak-dagger
  favourites: [dagger]
  system:
    virtues: { honour: 7, courage: 4, wisdom: 5, faith: 0 }
    traits: { power: 9, empathy: 7, strength: 4, agility: 5, mind: 6, instinct: 5 }
    inspirations: { honour: 7, courage: 4, wisdom: 5, faith: 0 }
    distress: 22
  items:
    - { slug: diplomacy, system: { score: 6 } }
    - { slug: fastTalk, system: { score: 7 } }
    - { slug: haggling, system: { score: 5 } }
    - { slug: etiquette, system: { score: 4 } }
    - { slug: seduction, system: { score: 4 } }
    - { slug: psychology, system: { score: 5 } }
    - { slug: bureaucracy, system: { score: 3 } }
    - { slug: sleightOfHand, system: { score: 3 } }
    - { slug: dodge, system: { score: 3 } }
    - { slug: melee, system: { score: 2 } }
    - { slug: command }
    - { slug: oratory }
    - { slug: intimidation }
    - { slug: circusArts }
    - { slug: plasticArts }
    - { slug: graphicArts }
    - { slug: literaryArts }
    - { slug: stageArts }
    - { slug: domesticArts }
    - { slug: hautArt }
    - { slug: herbalism }
    - { slug: manufacture }
    - { slug: metalwork }
    - { slug: woodwork }
    - { slug: farming }
    - { slug: archery }
    - { slug: thrownWeapons }
    - { slug: heavyWeapons }
    - { slug: impulseurs }
    - { slug: brawling }
    - { slug: tactics }
    - { slug: athletics }
    - { slug: climbing }
    - { slug: escape }
    - { slug: stealth }
    - { slug: driving }
    - { slug: riding }
    - { slug: navigation }
    - { slug: flying }
    - { slug: chemistry }
    - { slug: electricity }
    - { slug: geology }
    - { slug: engineering }
    - { slug: medicine }
    - { slug: physics }
    - { slug: zoology }
    - { slug: folklore }
    - { slug: geography }
    - { slug: history }
    - { slug: linguistics }
    - { slug: animalCare }
    - { slug: survival }
    - { slug: lockpicking }
    - { slug: search }
    - { slug: lipReading }
    - { slug: orientation }
    - { slug: tracking }
    - { slug: vigilance }
    - { slug: archaeology }
    - { slug: artefacts }
    - { slug: lossPhysics }
    - { slug: chantLore }
    - { slug: bannedCults }
    - { slug: ancientLore }
    - { slug: shamanism }
    - { slug: meditation }
    - { slug: ritual }
    - { slug: envoy }
    - { slug: dagger }
    - { slug: bareHands }
    - { slug: debt }
- slug: nehmi
  type: lossCharacter
  img: icon:cowled
  favourites: [pistol, lightStep, mendingHum]
  system:
    virtues: { honour: 4, courage: 4, wisdom: 7, faith: 4 }
    traits: { power: 4, empathy: 6, strength: 4, agility: 5, mind: 9, instinct: 7 }
    chant: { gravity: { score: 4, awakening: 4, creation: 2, harmony: 1 }, life: { score: 2, awakening: 2 } }
    inspirations: { honour: 4, courage: 4, wisdom: 7, faith: 4 }
    distress: 32
  items:
    - { slug: engineering, system: { score: 6 } }
    - { slug: medicine, system: { score: 6 } }
    - { slug: electricity, system: { score: 4 } }
    - { slug: artefacts, system: { score: 4 } }
    - { slug: lossPhysics, system: { score: 3 } }
    - { slug: chantLore, system: { score: 2 } }
    - { slug: history, system: { score: 3 } }
    - { slug: search, system: { score: 4 } }
    - { slug: impulseurs, system: { score: 3 } }
    - { slug: dodge, system: { score: 2 } }
    - { slug: fastTalk }
    - { slug: command }
    - { slug: diplomacy }
    - { slug: oratory }
    - { slug: etiquette }
    - { slug: intimidation }
    - { slug: haggling }
    - { slug: seduction }
    - { slug: circusArts }
    - { slug: plasticArts }
    - { slug: graphicArts }
    - { slug: literaryArts }
    - { slug: stageArts }
    - { slug: domesticArts }
    - { slug: hautArt }
    - { slug: herbalism }
    - { slug: manufacture }
    - { slug: metalwork }
    - { slug: woodwork }
    - { slug: farming }
    - { slug: archery }
    - { slug: thrownWeapons }
    - { slug: heavyWeapons }
    - { slug: melee }
    - { slug: brawling }
    - { slug: tactics }
    - { slug: athletics }
    - { slug: climbing }
    - { slug: escape }
    - { slug: stealth }
    - { slug: sleightOfHand }
    - { slug: driving }
    - { slug: riding }
    - { slug: navigation }
    - { slug: flying }
    - { slug: chemistry }
    - { slug: geology }
    - { slug: physics }
    - { slug: zoology }
    - { slug: bureaucracy }
    - { slug: folklore }
    - { slug: geography }
    - { slug: linguistics }
    - { slug: animalCare }
    - { slug: survival }
    - { slug: lockpicking }
    - { slug: lipReading }
    - { slug: orientation }
    - { slug: tracking }
    - { slug: psychology }
    - { slug: vigilance }
    - { slug: archaeology }
    - { slug: bannedCults }
    - { slug: ancientLore }
    - { slug: shamanism }
    - { slug: meditation }
    - { slug: ritual }
    - { slug: scholar }
    - { slug: pistol }
    - { slug: bareHands }
    - { slug: surgeonKit }
    - { slug: cordial }
    - { slug: lightStep }
    - { slug: leadenAir }
    - { slug: mendingHum }
    - { slug: debt }
- slug: captain
  type: lossNpc
  img: icon:pirate-captain
  system:
    virtues: { honour: 4, courage: 7, wisdom: 5, faith: 0 }
    traits: { power: 7, empathy: 3, strength: 8, agility: 6, mind: 5, instinct: 6 }
    damageModifier: 1
    inspirations: { honour: 4, courage: 7, wisdom: 5, faith: 0 }
    distress: 20
    purse: { c1: 6, c2: 9 }
  items:
    - { slug: melee, system: { score: 6 } }
    - { slug: dodge, system: { score: 4 } }
    - { slug: impulseurs, system: { score: 5 } }
    - { slug: command, system: { score: 6 } }
    - { slug: intimidation, system: { score: 6 } }
    - { slug: navigation, system: { score: 5 } }
    - { slug: vigilance, system: { score: 4 } }
    - { slug: cutlass }
    - { slug: pistol }
    - { slug: breastplate }
    - { slug: spyglass }
- slug: raider
  type: lossMinion
  img: icon:bandit
  system:
    virtues: { honour: 2, courage: 4, wisdom: 3, faith: 0 }
    traits: { power: 3, empathy: 3, strength: 6, agility: 5, mind: 3, instinct: 5 }
    purse: { c0: 7, c1: 5 }
  items:
    - { slug: melee, system: { score: 4 } }
    - { slug: dodge, system: { score: 3 } }
    - { slug: archery, system: { score: 3 } }
    - { slug: vigilance, system: { score: 2 } }
    - { slug: shortSword }
    - { slug: crossbow, system: { ammunition: bolts } }
    - { slug: bolts, system: { quantity: 12 } }
    - { slug: rope }
- slug: beast
  type: lossNpc
  img: icon:horned-reptile
  system:
    virtues: { honour: 1, courage: 6, wisdom: 2, faith: 0 }
    traits: { power: 3, empathy: 3, strength: 5, agility: 3, mind: 1, instinct: 5 }
    scale: machine
    inspirations: { honour: 1, courage: 6, wisdom: 2, faith: 0 }
    distress: 6
  items:
    - { slug: brawling, system: { score: 2 } }
    - { slug: vigilance, system: { score: 3 } }
    - { slug: bareHands }
