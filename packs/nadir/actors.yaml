- slug: maelwen
  type: nadirCharacter
  img: icon:barbute
  favourites: [sword, spear, riding]
  system:
    traits: { conscience: 7, perception: 10, memoire: 9, intellect: 9, psyche: 8, volonte: 6, observance: 8, manifestation: 9, vigueur: 6, dexterite: 6, effort: 6, reflexes: 8, presence: 7, charisme: 9 }
    implication: 3
  items:
    - { slug: ward }
    - { slug: drilled }
    - { slug: quickDraw }
    - { slug: swords, system: { mastery: -3 } }
    - { slug: spears, system: { mastery: -1 } }
    - { slug: brawling, system: { mastery: 1 } }
    - { slug: dodge, system: { mastery: -1 } }
    - { slug: riding, system: { mastery: -2 } }
    - { slug: legends, system: { mastery: 1 } }
    - { slug: sword, system: { equipped: true } }
    - { slug: spear }
    - { slug: fists }
    - { slug: rope }

- slug: tudwal
  type: nadirCharacter
  img: icon:archer
  favourites: [bow, tracking, stealth]
  system:
    traits: { conscience: 7, perception: 6, memoire: 7, intellect: 9, psyche: 9, volonte: 8, observance: 7, manifestation: 10, vigueur: 7, dexterite: 6, effort: 8, reflexes: 7, presence: 9, charisme: 9 }
    implication: 2
  items:
    - { slug: commoner }
    - { slug: watchful }
    - { slug: bows, system: { mastery: -2 } }
    - { slug: dodge, system: { mastery: -2 } }
    - { slug: tracking, system: { mastery: -3 } }
    - { slug: stealth, system: { mastery: -3 } }
    - { slug: herbs, system: { mastery: -1 } }
    - { slug: bow, system: { equipped: true, ammunition: arrows } }
    - { slug: arrows }
    - { slug: knife }
    - { slug: torch }
    - { slug: woodwise }

- slug: enora
  type: nadirCharacter
  img: icon:cowled
  favourites: [leechcraft, stoneWard, barrowVoice]
  system:
    traits: { conscience: 6, perception: 8, memoire: 5, intellect: 6, psyche: 6, volonte: 7, observance: 6, manifestation: 5, vigueur: 9, dexterite: 8, effort: 10, reflexes: 9, presence: 8, charisme: 8 }
    implication: 1
    literate: true
  items:
    - { slug: lettered }
    - { slug: oldBlood }
    - { slug: spears, system: { mastery: 1 } }
    - { slug: leechcraft, system: { mastery: -4 } }
    - { slug: herbs, system: { mastery: -3 } }
    - { slug: letters, system: { mastery: -2 } }
    - { slug: legends, system: { mastery: -2 } }
    - { slug: staff, system: { equipped: true } }
    - { slug: stoneWard }
    - { slug: barrowVoice }
    - { slug: cordial, system: { quantity: 2 } }

- slug: gurvan
  type: nadirCharacter
  img: icon:harp
  favourites: [knife, song, parley]
  system:
    traits: { conscience: 8, perception: 7, memoire: 6, intellect: 7, psyche: 8, volonte: 9, observance: 5, manifestation: 8, vigueur: 8, dexterite: 7, effort: 9, reflexes: 8, presence: 6, charisme: 5 }
    implication: 2
  items:
    - { slug: commoner }
    - { slug: knives, system: { mastery: 0 } }
    - { slug: dodge, system: { mastery: -2 } }
    - { slug: song, system: { mastery: -4 } }
    - { slug: parley, system: { mastery: -3 } }
    - { slug: stealth, system: { mastery: -1 } }
    - { slug: legends, system: { mastery: -2 } }
    - { slug: knife, system: { equipped: true } }

- slug: brigand
  type: nadirNpc
  img: icon:bandit
  system:
    traits: { conscience: 9, perception: 9, memoire: 10, intellect: 10, psyche: 10, volonte: 9, observance: 11, manifestation: 11, vigueur: 9, dexterite: 8, effort: 7, reflexes: 9, presence: 9, charisme: 10 }
    implication: 2
  items:
    - { slug: spears, system: { mastery: -2 } }
    - { slug: stealth, system: { mastery: 0 } }
    - { slug: staff, system: { equipped: true } }
    - { slug: torch, system: { quantity: 2 } }

- slug: raider
  type: nadirNpc
  img: icon:viking-head
  system:
    traits: { conscience: 8, perception: 9, memoire: 9, intellect: 9, psyche: 8, volonte: 7, observance: 10, manifestation: 11, vigueur: 7, dexterite: 8, effort: 5, reflexes: 8, presence: 7, charisme: 10 }
    implication: 2
  items:
    - { slug: axes, system: { mastery: -2 } }
    - { slug: brawling, system: { mastery: 0 } }
    - { slug: axe, system: { equipped: true } }
    - { slug: rope }

- slug: wolf
  type: nadirNpc
  img: icon:wolf-head
  system:
    traits: { conscience: 6, perception: 5, memoire: 11, intellect: 11, psyche: 10, volonte: 9, observance: 11, manifestation: 10, vigueur: 9, dexterite: 6, effort: 8, reflexes: 6, presence: 8, charisme: 12 }
    implication: 2
  items:
    - { slug: brawling, system: { mastery: -3 } }
    - { slug: dodge, system: { mastery: -1 } }
    - { slug: tracking, system: { mastery: -4 } }
    - { slug: fangs, system: { equipped: true } }
    - { slug: mistHowl }
