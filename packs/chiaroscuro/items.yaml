- slug: furtivite
  type: chiaroscuroSkill
  img: icon:hood
  system: { characteristic: agilite }
- slug: observation
  type: chiaroscuroSkill
  img: icon:spyglass
  system: { characteristic: acuite }
- slug: recherche
  type: chiaroscuroSkill
  img: icon:magnifying-glass
  system: { characteristic: intellect }
- slug: vigilance
  type: chiaroscuroSkill
  img: icon:semi-closed-eye
  system: { characteristic: intuition }
- slug: dissimulation
  type: chiaroscuroSkill
  img: icon:domino-mask
  system: { characteristic: intellect }
- slug: melee
  type: chiaroscuroSkill
  img: icon:crossed-swords
  system: { characteristic: agilite, defends: true }
- slug: tir
  type: chiaroscuroSkill
  img: icon:eye-target
  system: { characteristic: acuite }
- slug: esquive
  type: chiaroscuroSkill
  img: icon:dodging
  system: { characteristic: agilite, defends: true }
- slug: eloquence
  type: chiaroscuroSkill
  img: icon:conversation
  system: { characteristic: aura }
- slug: magieAnimiste
  type: chiaroscuroSkill
  img: icon:oak-leaf
  system: { characteristic: intuition }
- slug: magieQuarte
  type: chiaroscuroSkill
  img: icon:spell-book
  system: { characteristic: intellect }
- slug: invocation
  type: chiaroscuroSkill
  img: icon:angel-wings
  system: { characteristic: volonte }
- slug: glyphe
  type: chiaroscuroSkill
  img: icon:quill-ink
  system: { characteristic: intellect }
- slug: dagger
  type: chiaroscuroWeapon
  img: icon:plain-dagger
  system: { dice: 1, skill: melee }
- slug: sword
  type: chiaroscuroWeapon
  img: icon:broadsword
  system: { dice: 2, skill: melee }
- slug: greatsword
  type: chiaroscuroWeapon
  img: icon:two-handed-sword
  system: { dice: 3, skill: melee }
- slug: bow
  type: chiaroscuroWeapon
  img: icon:pocket-bow
  system: { dice: 2, ranged: true, skill: tir }
- slug: crossbow
  type: chiaroscuroWeapon
  img: icon:crossbow
  system: { dice: 3, ranged: true, skill: tir }
- slug: fangs
  type: chiaroscuroWeapon
  img: icon:fangs
  system: { dice: 2, skill: melee }
- slug: leather
  type: chiaroscuroArmour
  img: icon:leather-vest
  system: { protection: 3 }
- slug: mail
  type: chiaroscuroArmour
  img: icon:chain-mail
  system: { protection: 6 }
- slug: plate
  type: chiaroscuroArmour
  img: icon:breastplate
  system: { protection: 10 }
- slug: lantern
  type: chiaroscuroGear
  img: icon:lantern-flame
  system: { quantity: 1 }
- slug: arrows
  type: chiaroscuroGear
  img: icon:quiver
  system: { quantity: 20 }
- slug: bolts
  type: chiaroscuroGear
  img: icon:arrow-cluster
  system: { quantity: 20 }
- slug: rope
  type: chiaroscuroGear
  img: icon:rope-coil
  system: { quantity: 1 }
- slug: potion
  type: chiaroscuroPotion
  img: icon:round-potion
  system: { value: 6, quantity: 1 }
- slug: rodeurDesPaves
  type: chiaroscuroArcane
  img: icon:boot-prints
  system: { skill: furtivite, bonus: 2 }
- slug: ombreDeMinuit
  type: chiaroscuroArcane
  img: icon:night-sky
  system: { skill: furtivite, bonus: 1 }
- slug: gardeDuSeuil
  type: chiaroscuroArcane
  img: icon:bordered-shield
  system: { skill: melee, bonus: 2 }
- slug: briseSilencieuse
  type: chiaroscuroMystere
  img: icon:whirlwind
  system: { skill: furtivite }
- slug: secondePeau
  type: chiaroscuroMystere
  img: icon:heart-armor
  system: { skill: melee, protection: 1 }
- slug: coeurDeChene
  type: chiaroscuroMystere
  img: icon:oak-leaf
  system: { skill: melee, vitality: 5 }
- slug: appelDesBetes
  type: chiaroscuroPower
  img: icon:wolf-howl
  system: { form: animiste, path: animaux, skill: magieAnimiste }
- slug: souffleDeGivre
  type: chiaroscuroPower
  img: icon:snowflake-1
  system: { form: quarte, path: hiver, skill: magieQuarte }
- slug: appelDuSeraphin
  type: chiaroscuroPower
  img: icon:angel-wings
  system: { form: invocation, skill: invocation }
  effects:
    - { occasion: given, degree: 1, ends: rounds, rounds: 2 }
    - { occasion: given, degree: 2, ends: rounds, rounds: 10 }
    - { occasion: given, degree: 3, ends: clock, period: seance }
- slug: glypheDeLueur
  type: chiaroscuroPower
  img: icon:rune-stone
  system: { form: glyphe, skill: glyphe }
  effects:
    - occasion: given
      degree: 2
      modifiers: [{ kind: skill, ref: recherche, amount: 1 }]
    - occasion: given
      degree: 3
      modifiers: [{ kind: skill, ref: recherche, amount: 2 }]
- slug: glypheDeTranchant
  type: chiaroscuroPower
  img: icon:rune-sword
  system: { form: glyphe, skill: glyphe }
  effects:
    - { occasion: given, degree: 1, modifiers: [{ kind: damage, amount: 1 }] }
    - { occasion: given, degree: 2, modifiers: [{ kind: damage, amount: 2 }] }
    - occasion: given
      degree: 3
      modifiers: [{ kind: damage, amount: 3 }, { kind: tests, ref: attack, amount: 1 }]
- slug: monteeDeSeve
  type: chiaroscuroPower
  img: icon:sprout
  system:
    form: quarte
    path: printemps
    skill: magieQuarte
    workings:
      - { degree: 1, targets: { base: 1 } }
      - { degree: 2, targets: { base: 2 } }
      - { degree: 3, targets: { base: 4 } }
  effects:
    - { occasion: given, degree: 1, ends: rounds, rounds: 2, modifiers: [{ kind: tests, amount: 1 }] }
    - { occasion: given, degree: 2, ends: rounds, rounds: 3, modifiers: [{ kind: tests, amount: 2 }] }
    - occasion: given
      degree: 3
      ends: clock
      period: seance
      modifiers: [{ kind: tests, amount: 2 }, { kind: protection, amount: 1 }]
- slug: morsureDeLHiver
  type: chiaroscuroPower
  img: icon:ice-bolt
  system:
    form: quarte
    path: hiver
    skill: magieQuarte
    workings:
      - { degree: 1, targets: { base: 2 }, resistance: esquive, difficulty: 10 }
      - { degree: 2, targets: { base: 3 }, resistance: esquive, difficulty: 13, impact: damage, dice: { base: 2 } }
      - { degree: 3, targets: { base: 4 }, resistance: esquive, difficulty: 16, impact: damage, dice: { base: 3 } }
  effects:
    - occasion: given
      degree: 1
      ends: rounds
      rounds: 2
      modifiers: [{ kind: score, ref: characteristics.agilite, amount: -1 }]
    - occasion: given
      degree: 2
      ends: rounds
      rounds: 2
      modifiers: [{ kind: score, ref: characteristics.agilite, amount: -2 }]
    - { occasion: given, degree: 3, ends: rounds, rounds: 2, modifiers: [{ kind: condition, ref: helpless }] }
- slug: elixir
  type: chiaroscuroPotion
  img: icon:fizzing-flask
  system: { value: 0, quantity: 1 }
  effects:
    - occasion: given
      ends: rounds
      rounds: 3
      modifiers: [{ kind: score, ref: characteristics.vigueur, amount: 2 }]
- slug: talisman
  type: chiaroscuroGear
  img: icon:gem-pendant
  system: { quantity: 1 }
  effects:
    - name: CHIAROSCURO.pack.talisman.effect
      occasion: ticked
      modifiers: [{ kind: tests, ref: resistance, amount: 2 }, { kind: tests, ref: chance, amount: 1 }]
