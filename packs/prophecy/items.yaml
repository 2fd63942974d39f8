# The skills of the rules.
- slug: flails
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: bluntWeapons
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: impactWeapons
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: thrownWeapons
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: doubleWeapons
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: polearms
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: edgedWeapons
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: shield
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: brawling
  type: prophecySkill
  img: icon:crossed-swords
  system: { family: combat, attribute: physical }
- slug: acrobatics
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: athletics
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: riding
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: climbing
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: dodge
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: swimming
  type: prophecySkill
  img: icon:sprint
  system: { family: movement, attribute: physical }
- slug: castes
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: magicLore
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: animalLore
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: dragonLore
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: geography
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: history
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: law
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: navigation
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: strategy
  type: prophecySkill
  img: icon:open-book
  system: { family: theory, attribute: mental }
- slug: alchemy
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: astrology
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: cartography
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: appraisal
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: herbalism
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: literacy
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: rawMaterials
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: medicine
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: firstAid
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: survival
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: cityLife
  type: prophecySkill
  img: icon:herbs-bundle
  system: { family: practice, attribute: mental }
- slug: siegeWeapons
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: crafts
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: forgery
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: stealth
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: traps
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: tracking
  type: prophecySkill
  img: icon:anvil
  system: { family: technique, attribute: manual }
- slug: missileWeapons
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: mechanicalWeapons
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: driving
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: disguise
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: lockpicking
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: artistry
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: pickpocketing
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: gambling
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: juggling
  type: prophecySkill
  img: icon:hand
  system: { family: handling, attribute: manual }
- slug: fastTalk
  type: prophecySkill
  img: icon:conversation
  system: { family: communication, attribute: social }
- slug: storytelling
  type: prophecySkill
  img: icon:conversation
  system: { family: communication, attribute: social }
- slug: eloquence
  type: prophecySkill
  img: icon:conversation
  system: { family: communication, attribute: social }
- slug: haggling
  type: prophecySkill
  img: icon:conversation
  system: { family: communication, attribute: social }
- slug: psychology
  type: prophecySkill
  img: icon:conversation
  system: { family: communication, attribute: social }
- slug: performance
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }
- slug: leadership
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }
- slug: diplomacy
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }
- slug: animalTraining
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }
- slug: intimidation
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }
- slug: seduction
  type: prophecySkill
  img: icon:public-speaker
  system: { family: influence, attribute: social }

# Examples: none of these values is official.
- slug: flail
  type: prophecyWeapon
  img: icon:flail
  system: { skill: flails, damage: { strength: 1, bonus: 11, dice: 1 }, initiative: -2 }
- slug: staff
  type: prophecyWeapon
  img: icon:wood-stick
  system: { skill: bluntWeapons, damage: { strength: 1, bonus: 5, dice: 1 }, initiative: 1, hands: 2 }
- slug: warHammer
  type: prophecyWeapon
  img: icon:warhammer
  system: { skill: impactWeapons, damage: { strength: 2, bonus: 6, dice: 1 }, initiative: -2, hands: 2, armourEffect: halves }
- slug: javelin
  type: prophecyWeapon
  img: icon:thrown-daggers
  system: { skill: thrownWeapons, damage: { strength: 1, bonus: 7, dice: 1 }, initiative: 0, range: { effective: 15, max: 30 } }
- slug: twinBlade
  type: prophecyWeapon
  img: icon:dervish-swords
  system: { skill: doubleWeapons, damage: { strength: 1, bonus: 9, dice: 1 }, initiative: 0, hands: 2 }
- slug: halberd
  type: prophecyWeapon
  img: icon:halberd
  system: { skill: polearms, damage: { strength: 2, bonus: 7, dice: 1 }, initiative: -1, hands: 2 }
- slug: sword
  type: prophecyWeapon
  img: icon:broadsword
  system: { skill: edgedWeapons, damage: { strength: 1, bonus: 10, dice: 1 }, initiative: 0 }
- slug: dagger
  type: prophecyWeapon
  img: icon:plain-dagger
  system: { skill: edgedWeapons, damage: { strength: 1, bonus: 4, dice: 1 }, initiative: 2 }
- slug: shieldBash
  type: prophecyWeapon
  img: icon:round-shield
  system: { skill: shield, damage: { strength: 1, bonus: 3, dice: 1 }, initiative: -1, hands: 0 }
- slug: fists
  type: prophecyWeapon
  img: icon:fist
  system: { skill: brawling, damage: { strength: 1, bonus: 0, dice: 1 }, initiative: 1, hands: 0 }
- slug: fangs
  type: prophecyWeapon
  img: icon:fangs
  system: { skill: brawling, damage: { strength: 1, bonus: 7, dice: 1 }, initiative: 1, hands: 0 }
- slug: bow
  type: prophecyWeapon
  img: icon:bow-arrow
  system: { skill: missileWeapons, damage: { strength: 1, bonus: 8, dice: 1 }, initiative: 0, hands: 2, range: { effective: 60, max: 150 } }
- slug: crossbow
  type: prophecyWeapon
  img: icon:crossbow
  system: { skill: mechanicalWeapons, damage: { strength: 0, bonus: 14, dice: 1 }, initiative: -2, hands: 2, range: { effective: 50, max: 120 } }
- slug: leather
  type: prophecyArmour
  img: icon:leather-armor
  system: { protection: 5 }
- slug: mail
  type: prophecyArmour
  img: icon:chain-mail
  system: { protection: 12, encumbrance: 2 }
- slug: tollBuckler
  type: prophecyShield
  img: icon:round-shield
  system: { protection: 2, encumbrance: 1 }
- slug: courierBow
  type: prophecySkill
  img: icon:bow-arrow
  system: { specialises: missileWeapons, family: handling, attribute: manual }
- slug: cardTables
  type: prophecySkill
  img: icon:hand
  system: { specialises: gambling, family: handling, attribute: manual }
- slug: bridgeVoice
  type: prophecyPrivilege
  img: icon:wax-seal
  system: { cost: 2 }
  effects:
    - name: PROPHECY.pack.bridgeVoice.effect
      occasion: ticked
      modifiers: [{ kind: skill, ref: leadership, amount: 2 }]
- slug: lastAcross
  type: prophecyInterdict
  img: icon:interdiction
- slug: keenEye
  type: prophecyAdvantage
  img: icon:eye-target
  system: { kind: advantage }
- slug: oldDebt
  type: prophecyAdvantage
  img: icon:cracked-mask
  system: { kind: flaw }
- slug: emberLight
  type: prophecySpell
  img: icon:fire-spell-cast
  system: { sphere: fire, discipline: instinctive, difficulty: 15, cost: 1 }
- slug: guidingBreeze
  type: prophecySpell
  img: icon:whirlwind
  system: { sphere: winds, discipline: invocatory, difficulty: 15, cost: 2 }
  effects:
    - occasion: given
      modifiers: [{ kind: tests, ref: attack, amount: 2 }, { kind: tests, ref: dodge, amount: 2 }]
      ends: rounds
      rounds: 2
      moreRounds: 1
- slug: cinderSquall
  type: prophecySpell
  img: icon:fire-wave
  system:
    sphere: fire
    discipline: invocatory
    difficulty: 18
    cost: 5
    workings:
      - targets: { base: 2, more: 1 }
        resistance: coordination
        difficulty: 15
        moreDifficulty: 2
        impact: damage
        dice: { base: 1, more: 1 }
        amount: { base: 8 }
  effects:
    - { occasion: given, modifiers: [{ kind: tests, amount: -2 }], ends: rounds, rounds: 2 }
- slug: hearthWarmth
  type: prophecySpell
  img: icon:campfire
  system:
    sphere: fire
    discipline: sorcery
    difficulty: 15
    cost: 4
    time: { value: 2, unit: actions }
    workings: [{ impact: healing, amount: { base: 1, more: 1 } }]
- slug: townBred
  type: prophecyAdvantage
  img: icon:village
  system: { kind: advantage }
  effects:
    - name: PROPHECY.pack.townBred.effect
      occasion: ticked
      modifiers: [{ kind: tests, ref: communication, amount: 2 }]
- slug: carterCordial
  type: prophecyGear
  img: icon:round-bottom-flask
  system: { quantity: 2 }
  effects:
    - occasion: given
      modifiers: [{ kind: score, ref: characteristics.strength, amount: 2 }]
      ends: clock
      period: night
- slug: arrows
  type: prophecyGear
  img: icon:quiver
  system: { quantity: 20 }
- slug: bolts
  type: prophecyGear
  img: icon:arrow-cluster
  system: { quantity: 20 }
- slug: rope
  type: prophecyGear
  img: icon:rope-coil
  system: { quantity: 1 }
- slug: lantern
  type: prophecyGear
  img: icon:lantern-flame
  system: { quantity: 1 }
