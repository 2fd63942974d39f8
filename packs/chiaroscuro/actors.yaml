- slug: ysaure
  type: chiaroscuroCharacter
  img: icon:hooded-assassin
  favourites: [rodeurDesPaves, ombreDeMinuit]
  system:
    characteristics:
      { intellect: 3, vigueur: 2, aura: 3, agilite: 5, intuition: 4, constitution: 2, volonte: 3, acuite: 4 }
    aspect: { clair: 2, obscur: 3 }
    vitality: 25
    health: { value: 25 }
    sign: { characteristic: agilite }
  items:
    - { slug: furtivite, system: { rank: 3 } }
    - { slug: observation, system: { rank: 2 } }
    - { slug: recherche, system: { rank: 2 } }
    - { slug: vigilance, system: { rank: 1 } }
    - { slug: dissimulation, system: { rank: 2 } }
    - { slug: melee, system: { rank: 1 } }
    - { slug: tir, system: { rank: 2 } }
    - { slug: esquive, system: { rank: 2 } }
    - { slug: dagger }
    - { slug: bow, system: { ammunition: arrows } }
    - { slug: arrows }
    - { slug: leather }
    - { slug: rope }
    - { slug: lantern }
    - { slug: rodeurDesPaves, system: { learnt: true } }
    - { slug: ombreDeMinuit, system: { learnt: true } }
- slug: bastien
  type: chiaroscuroCharacter
  img: icon:visored-helm
  favourites: [gardeDuSeuil, potion]
  system:
    characteristics:
      { intellect: 2, vigueur: 5, aura: 3, agilite: 3, intuition: 2, constitution: 5, volonte: 3, acuite: 3 }
    aspect: { clair: 3, obscur: 2 }
    vitality: 25
    health: { value: 30 }
    sign: { characteristic: vigueur }
  items:
    - { slug: melee, system: { rank: 4 } }
    - { slug: tir, system: { rank: 1 } }
    - { slug: esquive, system: { rank: 1 } }
    - { slug: vigilance, system: { rank: 2 } }
    - { slug: observation, system: { rank: 1 } }
    - { slug: recherche, system: { rank: 1 } }
    - { slug: sword }
    - { slug: crossbow, system: { ammunition: bolts } }
    - { slug: bolts, system: { quantity: 12 } }
    - { slug: mail }
    - { slug: potion }
    - { slug: gardeDuSeuil, system: { learnt: true } }
    - { slug: coeurDeChene, system: { learnt: true } }
- slug: orsola
  type: chiaroscuroCharacter
  img: icon:cowled
  favourites: [souffleDeGivre, monteeDeSeve, glypheDeTranchant]
  system:
    characteristics:
      { intellect: 5, vigueur: 2, aura: 3, agilite: 2, intuition: 4, constitution: 2, volonte: 5, acuite: 3 }
    aspect: { clair: 3, obscur: 2 }
    vitality: 25
    health: { value: 25 }
    sign: { characteristic: intellect }
  items:
    - { slug: magieQuarte, system: { rank: 3 } }
    - { slug: glyphe, system: { rank: 2 } }
    - { slug: recherche, system: { rank: 3 } }
    - { slug: observation, system: { rank: 2 } }
    - { slug: eloquence, system: { rank: 1 } }
    - { slug: esquive, system: { rank: 1 } }
    - { slug: melee, system: { rank: 0 } }
    - { slug: dagger }
    - { slug: lantern }
    - { slug: souffleDeGivre, system: { learnt: true } }
    - { slug: glypheDeLueur, system: { learnt: true } }
    - { slug: glypheDeTranchant, system: { learnt: true } }
    - { slug: monteeDeSeve, system: { learnt: true } }
    - { slug: morsureDeLHiver, system: { learnt: true } }
- slug: anselme
  type: chiaroscuroCharacter
  img: icon:monk-face
  favourites: [appelDuSeraphin, talisman]
  system:
    characteristics:
      { intellect: 3, vigueur: 3, aura: 4, agilite: 2, intuition: 4, constitution: 3, volonte: 5, acuite: 2 }
    aspect: { clair: 2, obscur: 3 }
    vitality: 25
    health: { value: 25 }
    sign: { characteristic: volonte }
  items:
    - { slug: invocation, system: { rank: 3 } }
    - { slug: eloquence, system: { rank: 3 } }
    - { slug: vigilance, system: { rank: 2 } }
    - { slug: observation, system: { rank: 1 } }
    - { slug: melee, system: { rank: 1 } }
    - { slug: esquive, system: { rank: 1 } }
    - { slug: sword }
    - { slug: leather }
    - { slug: potion }
    - { slug: appelDuSeraphin, system: { learnt: true } }
    - { slug: elixir }
    - { slug: talisman }
- slug: cutthroat
  type: chiaroscuroNpc
  img: icon:bandit
  system:
    characteristics:
      { intellect: 2, vigueur: 3, aura: 2, agilite: 3, intuition: 2, constitution: 3, volonte: 2, acuite: 3 }
    aspect: { clair: 0, obscur: 0 }
    vitality: 22
    health: { value: 22 }
  items:
    - { slug: melee, system: { rank: 1 } }
    - { slug: esquive, system: { rank: 1 } }
    - { slug: furtivite, system: { rank: 1 } }
    - { slug: vigilance, system: { rank: 1 } }
    - { slug: dagger }
    - { slug: leather }
    - { slug: rope }
- slug: bravo
  type: chiaroscuroNpc
  img: icon:cloak-dagger
  system:
    characteristics:
      { intellect: 3, vigueur: 4, aura: 3, agilite: 4, intuition: 3, constitution: 3, volonte: 3, acuite: 4 }
    aspect: { clair: 1, obscur: 1 }
    vitality: 28
    health: { value: 28 }
  items:
    - { slug: melee, system: { rank: 3 } }
    - { slug: esquive, system: { rank: 2 } }
    - { slug: vigilance, system: { rank: 2 } }
    - { slug: sword }
    - { slug: mail }
    - { slug: secondePeau, system: { learnt: true } }
    - { slug: lantern }
- slug: wolf
  type: chiaroscuroNpc
  img: icon:wolf-head
  system:
    characteristics:
      { intellect: 1, vigueur: 3, aura: 1, agilite: 4, intuition: 4, constitution: 3, volonte: 2, acuite: 5 }
    aspect: { clair: 0, obscur: 0 }
    vitality: 22
    health: { value: 22 }
  items:
    - { slug: melee, system: { rank: 2 } }
    - { slug: esquive, system: { rank: 1 } }
    - { slug: furtivite, system: { rank: 2 } }
    - { slug: vigilance, system: { rank: 3 } }
    - { slug: fangs }
- slug: seraphin
  type: chiaroscuroSeraphin
  img: icon:angel-outfit
  system:
    characteristics:
      { intellect: 2, vigueur: 4, aura: 4, agilite: 3, intuition: 3, constitution: 4, volonte: 4, acuite: 3 }
    aspect: { clair: 0, obscur: 0 }
    vitality: 25
    health: { value: 25 }
    archetype: 1
  items:
    - { slug: melee, system: { rank: 2 } }
    - { slug: vigilance, system: { rank: 2 } }
    - { slug: sword }
