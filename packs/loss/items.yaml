- slug: fastTalk
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: power }
- slug: command
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: power }
- slug: diplomacy
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: empathy }
- slug: oratory
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: power }
- slug: etiquette
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: mind }
- slug: intimidation
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: power }
- slug: haggling
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: power }
- slug: seduction
  type: lossSkill
  img: icon:conversation
  system: { category: interaction, trait: empathy }
- slug: circusArts
  type: lossSkill
  img: icon:drama-masks
  system: { category: arts, trait: agility }
- slug: plasticArts
  type: lossSkill
  img: icon:drama-masks
  system: { category: arts, trait: instinct }
- slug: graphicArts
  type: lossSkill
  img: icon:drama-masks
  system: { category: arts, trait: instinct }
- slug: literaryArts
  type: lossSkill
  img: icon:drama-masks
  system: { category: arts, trait: mind }
- slug: stageArts
  type: lossSkill
  img: icon:drama-masks
  system: { category: arts, trait: empathy }
- slug: domesticArts
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: mind }
- slug: hautArt
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: power }
- slug: herbalism
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: mind }
- slug: manufacture
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: agility }
- slug: metalwork
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: agility }
- slug: woodwork
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: agility }
- slug: farming
  type: lossSkill
  img: icon:anvil
  system: { category: crafts, trait: mind }
- slug: archery
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: instinct }
- slug: thrownWeapons
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: instinct }
- slug: heavyWeapons
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: mind }
- slug: melee
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: strength }
- slug: impulseurs
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: instinct }
- slug: brawling
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: strength }
- slug: dodge
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: agility }
- slug: tactics
  type: lossSkill
  img: icon:crossed-swords
  system: { category: combat, trait: mind }
- slug: athletics
  type: lossSkill
  img: icon:acrobatic
  system: { category: dexterity, trait: strength }
- slug: climbing
  type: lossSkill
  img: icon:acrobatic
  system: { category: dexterity, trait: agility }
- slug: escape
  type: lossSkill
  img: icon:acrobatic
  system: { category: dexterity, trait: agility }
- slug: stealth
  type: lossSkill
  img: icon:acrobatic
  system: { category: dexterity, trait: instinct }
- slug: sleightOfHand
  type: lossSkill
  img: icon:acrobatic
  system: { category: dexterity, trait: agility }
- slug: driving
  type: lossSkill
  img: icon:ship-wheel
  system: { category: piloting, trait: agility }
- slug: riding
  type: lossSkill
  img: icon:ship-wheel
  system: { category: piloting, trait: empathy }
- slug: navigation
  type: lossSkill
  img: icon:ship-wheel
  system: { category: piloting, trait: mind }
- slug: flying
  type: lossSkill
  img: icon:ship-wheel
  system: { category: piloting, trait: agility }
- slug: chemistry
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: electricity
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: geology
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: engineering
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: medicine
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: physics
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: zoology
  type: lossSkill
  img: icon:erlenmeyer
  system: { category: sciences, trait: mind }
- slug: bureaucracy
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: power }
- slug: folklore
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: mind }
- slug: geography
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: mind }
- slug: history
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: mind }
- slug: linguistics
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: mind }
- slug: animalCare
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: empathy }
- slug: survival
  type: lossSkill
  img: icon:open-book
  system: { category: knowledge, trait: instinct }
- slug: lockpicking
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: agility }
- slug: search
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: instinct }
- slug: lipReading
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: instinct }
- slug: orientation
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: instinct }
- slug: tracking
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: instinct }
- slug: psychology
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: empathy }
- slug: vigilance
  type: lossSkill
  img: icon:eye-target
  system: { category: perception, trait: instinct }
- slug: archaeology
  type: lossSkill
  img: icon:scroll-unfurled
  system: { category: studies, trait: mind }
- slug: artefacts
  type: lossSkill
  img: icon:scroll-unfurled
  system: { category: studies, trait: mind }
- slug: lossPhysics
  type: lossSkill
  img: icon:scroll-unfurled
  system: { category: studies, trait: mind }
- slug: chantLore
  type: lossSkill
  img: icon:secret-book
  system: { category: forbidden, trait: mind }
- slug: bannedCults
  type: lossSkill
  img: icon:secret-book
  system: { category: forbidden, trait: mind }
- slug: ancientLore
  type: lossSkill
  img: icon:secret-book
  system: { category: forbidden, trait: mind }
- slug: shamanism
  type: lossSkill
  img: icon:meditation
  system: { category: spirituality, trait: mind }
- slug: meditation
  type: lossSkill
  img: icon:meditation
  system: { category: spirituality, trait: mind }
- slug: ritual
  type: lossSkill
  img: icon:meditation
  system: { category: spirituality, trait: mind }
- slug: symbiosis
  type: lossSkill
  img: icon:paw-print
  system: { category: spirituality, trait: empathy }
- slug: totemBond
  type: lossSkill
  img: icon:totem-head
  system: { category: spirituality, trait: power }
- slug: bareHands
  type: lossWeapon
  img: icon:fist
  system: { weaponClass: unarmed, talent: brawling }
- slug: dagger
  type: lossWeapon
  img: icon:plain-dagger
  system: { weaponClass: small, talent: melee }
- slug: throwingKnife
  type: lossWeapon
  img: icon:thrown-knife
  system: { weaponClass: small, talent: thrownWeapons, ranged: true }
- slug: shortSword
  type: lossWeapon
  img: icon:gladius
  system: { weaponClass: short, talent: melee }
- slug: staff
  type: lossWeapon
  img: icon:wood-stick
  system: { weaponClass: short, talent: melee }
- slug: spear
  type: lossWeapon
  img: icon:spear-hook
  system: { weaponClass: short, talent: melee }
- slug: cutlass
  type: lossWeapon
  img: icon:crescent-blade
  system: { weaponClass: long, talent: melee }
- slug: bow
  type: lossWeapon
  img: icon:pocket-bow
  system: { weaponClass: long, talent: archery, ranged: true }
- slug: bastardSword
  type: lossWeapon
  img: icon:broadsword
  system: { weaponClass: bastard, talent: melee }
- slug: halberd
  type: lossWeapon
  img: icon:halberd
  system: { weaponClass: bastard, talent: melee }
- slug: crossbow
  type: lossWeapon
  img: icon:crossbow
  system: { weaponClass: bastard, talent: archery, ranged: true }
- slug: compoundBow
  type: lossWeapon
  img: icon:bow-arrow
  system: { weaponClass: bastard, talent: archery, ranged: true }
- slug: pistol
  type: lossWeapon
  img: icon:blunderbuss
  system: { weaponClass: bastard, talent: impulseurs, ranged: true }
- slug: rifle
  type: lossWeapon
  img: icon:musket
  system: { weaponClass: bastard, talent: impulseurs, ranged: true }
- slug: greatSword
  type: lossWeapon
  img: icon:two-handed-sword
  system: { weaponClass: massive, talent: melee }
- slug: heavyCrossbow
  type: lossWeapon
  img: icon:crossbow
  system: { weaponClass: massive, talent: archery, ranged: true }
- slug: handCannon
  type: lossWeapon
  img: icon:cannon
  system: { weaponClass: massive, talent: heavyWeapons, ranged: true }
- slug: leatherCoat
  type: lossArmour
  img: icon:leather-vest
  system: { protection: 1 }
- slug: breastplate
  type: lossArmour
  img: icon:breastplate
  system: { protection: 3 }
- slug: titaniumShield
  type: lossArmour
  img: icon:round-shield
  system: { protection: 0, parriesShots: true }
- slug: duellist
  type: lossArchetype
  img: icon:crossed-swords
  system: { talents: [melee, dodge], raises: 1 }
- slug: scout
  type: lossArchetype
  img: icon:compass
  system: { talents: [archery, stealth, tracking, survival], raises: 1 }
- slug: envoy
  type: lossArchetype
  img: icon:conversation
  system: { categories: [interaction], raises: 1 }
- slug: scholar
  type: lossArchetype
  img: icon:gears
  system: { categories: [sciences, studies], raises: 1 }
- slug: seaLegs
  type: lossFeature
  img: icon:laurel-crown
  system: { kind: advantage }
  effects:
    - name: LOSS.pack.seaLegs.aboard
      occasion: ticked
      modifiers: [{ kind: tests, ref: dexterity, amount: 2 }]
- slug: debt
  type: lossFeature
  img: icon:two-coins
  system: { kind: flaw }
- slug: arrows
  type: lossGear
  img: icon:quiver
  system: { quantity: 20 }
- slug: bolts
  type: lossGear
  img: icon:arrow-cluster
  system: { quantity: 20 }
- slug: rope
  type: lossGear
  img: icon:rope-coil
  system: { quantity: 1 }
- slug: spyglass
  type: lossGear
  img: icon:spyglass
  system: { quantity: 1 }
- slug: surgeonKit
  type: lossGear
  img: icon:medical-pack
  system: { quantity: 1 }
- slug: cordial
  type: lossGear
  img: icon:round-bottom-flask
  system:
    quantity: 2
    workings: [{ impact: healing, amount: { base: 3 } }]
  effects:
    - occasion: given
      modifiers: [{ kind: tests, ref: physical, amount: 2 }]
      ends: roll
- slug: lightStep
  type: lossChant
  img: icon:feather
  system:
    domain: gravity
    chantSkill: awakening
    workings: [{ pool: distress, cost: { base: 1 } }]
  effects:
    - occasion: given
      modifiers: [{ kind: score, ref: traits.agility, amount: 2, more: 1 }]
      ends: clock
      period: instant
- slug: leadenAir
  type: lossChant
  img: icon:weight-crush
  system:
    domain: gravity
    chantSkill: creation
    initiativeCost: 3
    workings:
      - targets: { base: 2, more: 1 }
        pool: distress
        cost: { base: 2, more: 1 }
        resistance: strength
        impact: damage
        dice: { base: 1 }
        ignoresArmour: true
  effects:
    - occasion: given
      modifiers: [{ kind: tests, ref: physical, amount: -2 }]
      ends: rounds
      rounds: 2
      moreRounds: 1
- slug: mendingHum
  type: lossChant
  img: icon:healing
  system:
    domain: life
    chantSkill: awakening
    workings: [{ pool: distress, cost: { base: 2 }, impact: healing, dice: { base: 1 }, amount: { more: 3 } }]
