- slug: dodge
  type: nadirSkill
  img: icon:dodging
  system: { use: dodge }
- slug: swords
  type: nadirSkill
  img: icon:broadsword
  system: { use: combat, second: dexterite }
- slug: axes
  type: nadirSkill
  img: icon:battle-axe
  system: { use: combat, second: effort }
- slug: spears
  type: nadirSkill
  img: icon:barbed-spear
  system: { use: combat, second: reflexes }
- slug: bows
  type: nadirSkill
  img: icon:pocket-bow
  system: { use: combat, second: perception }
- slug: knives
  type: nadirSkill
  img: icon:plain-dagger
  system: { use: combat, second: reflexes }
- slug: brawling
  type: nadirSkill
  img: icon:fist
  system: { use: combat, second: vigueur }
- slug: tracking
  type: nadirSkill
  img: icon:footprint
  system: { first: sens, second: memoire }
- slug: stealth
  type: nadirSkill
  img: icon:hidden
  system: { first: aura, second: dexterite }
- slug: riding
  type: nadirSkill
  img: icon:horse-head
  system: { first: corps, second: presence }
- slug: parley
  type: nadirSkill
  img: icon:conversation
  system: { first: aura, second: intellect }
- slug: song
  type: nadirSkill
  img: icon:lyre
  system: { first: memoire, second: perception, third: charisme }
- slug: leechcraft
  type: nadirSkill
  img: icon:healing
  system: { first: esprit, second: dexterite }
- slug: herbs
  type: nadirSkill
  img: icon:herbs-bundle
  system: { category: connaissance, first: esprit, second: perception }
- slug: letters
  type: nadirSkill
  img: icon:quill-ink
  system: { category: connaissance, first: esprit, second: memoire }
- slug: legends
  type: nadirSkill
  img: icon:dolmen
  system: { category: connaissance, first: lien, second: memoire }
- slug: ward
  type: nadirCaste
  img: icon:barbute
  system: { ward: true }
- slug: commoner
  type: nadirCaste
  img: icon:hood
  system: { ward: false }
- slug: lettered
  type: nadirCaste
  img: icon:scroll-unfurled
  system: { ward: false }
- slug: drilled
  type: nadirTalent
  img: icon:sprint
  system: { caste: ward, trait: reflexes, traitBy: -1 }
- slug: watchful
  type: nadirTalent
  img: icon:hunter-eyes
  system: { caste: commoner, trait: perception, traitBy: -1, skill: tracking, skillBy: -1 }
- slug: hardened
  type: nadirTalent
  img: icon:campfire
  system: { caste: ward, trait: volonte, traitBy: -1 }
- slug: handy
  type: nadirTalent
  img: icon:fishing-net
  system: { caste: commoner, trait: dexterite, traitBy: -1 }
- slug: byHeart
  type: nadirTalent
  img: icon:bookmarklet
  system: { caste: lettered, trait: memoire, traitBy: -1 }
- slug: oldBlood
  type: nadirHeritage
  img: icon:triquetra
  system: { skill: legends, skillBy: -2 }
- slug: stoneWard
  type: nadirHeritage
  img: icon:aura
  system: { test: manifestation }
  effects:
    - { occasion: given, ends: rounds, rounds: 2, modifiers: [{ kind: tests, ref: attack, amount: -2 }, { kind: tests, ref: parry, amount: -2 }] }
- slug: barrowVoice
  type: nadirHeritage
  img: icon:screaming
  system:
    test: lien
    rank: 2
    workings: [{ targets: { base: 3, more: 0 }, resistance: coeur }]
  effects:
    - { occasion: given, ends: clock, period: scene, modifiers: [{ kind: condition, ref: shock }] }
- slug: mistHowl
  type: nadirHeritage
  img: icon:wolf-howl
  system:
    workings: [{ targets: { base: 4, more: 0 }, resistance: coeur, difficulty: -2 }]
  effects:
    - { occasion: given, ends: roll, modifiers: [{ kind: tests, ref: attack, amount: 2 }] }
- slug: woodwise
  type: nadirAdvantage
  img: icon:forest
  effects:
    - { name: NADIR.pack.woodwise.effect, occasion: ticked, modifiers: [{ kind: tests, ref: savoirFaire, amount: -2 }] }
- slug: quickDraw
  type: nadirAdvantage
  img: icon:quick-slash
  system: { action: draw, actionBy: -1 }
- slug: sword
  type: nadirWeapon
  img: icon:broadsword
  system: { skill: swords, trait: dexterite }
- slug: axe
  type: nadirWeapon
  img: icon:battle-axe
  system: { skill: axes, rank: 3, damage: 2, trait: effort }
- slug: spear
  type: nadirWeapon
  img: icon:barbed-spear
  system: { skill: spears, rank: -1, trait: reflexes }
- slug: staff
  type: nadirWeapon
  img: icon:bo
  system: { skill: spears, trait: reflexes }
- slug: bow
  type: nadirWeapon
  img: icon:pocket-bow
  system: { skill: bows, rank: 2, parries: false, trait: perception }
- slug: knife
  type: nadirWeapon
  img: icon:plain-dagger
  system: { skill: knives, rank: -2, trait: reflexes }
- slug: fists
  type: nadirWeapon
  img: icon:fist
  system: { equipped: true, skill: brawling, parries: false, trait: vigueur }
- slug: fangs
  type: nadirWeapon
  img: icon:fangs
  system: { skill: brawling, parries: false, trait: vigueur }
- slug: mail
  type: nadirArmour
  img: icon:chain-mail
  system: { protection: 1, rank: 2 }
- slug: gambeson
  type: nadirArmour
  img: icon:leather-vest
  effects:
    - { occasion: equipped, modifiers: [{ kind: tests, ref: endurance, amount: -1 }] }
- slug: torch
  type: nadirGear
  img: icon:torch
  system: { rank: 1 }
- slug: arrows
  type: nadirGear
  img: icon:quiver
  system: { quantity: 20 }
- slug: rope
  type: nadirGear
  img: icon:rope-coil
  system: { quantity: 1 }
- slug: cordial
  type: nadirGear
  img: icon:round-potion
  system:
    consumable: true
    workings: [{ impact: healing, amount: { base: 1, more: 0 } }]
  effects:
    - { occasion: given, ends: roll, modifiers: [{ kind: tests, ref: endurance, amount: -2 }] }
