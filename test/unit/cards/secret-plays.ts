import { SHOWN_ITEM } from "../../../src/core/engine/common-cards/item.ts";
import { declareUse, draftOf } from "../../../src/core/engine/index.ts";
import { declareLearning } from "../../../src/games/chiaroscuro/ui/learning-dialog.ts";
import { declareDrink } from "../../../src/games/chiaroscuro/ui/potion-dialog.ts";
import { declareOpposition } from "../../../src/games/loss/ui/declare.ts";
import { declareRenown } from "../../../src/games/prophecy/ui/renown-dialog.ts";
import { entryFor } from "../../support/per-game.ts";
import type { Seat } from "../support/table.ts";
import { factsOf } from "./facts.ts";
import { firstRollable, type Stage, weaponOf } from "./stage.ts";

type SeatKey = "gm" | "owner" | "bystander";

/** A card posted in secret. It is played twice, well and badly. */
export interface SecretPlay {
  name: string;
  /** Who may not know how it went. */
  outsiders: SeatKey[];
  /** They may not even know that it happened. */
  isUnseen?: boolean;
  /** The two plays have the same dice, and different difficulties. */
  hasSameDice?: boolean;
  start(scene: Stage, isGood: boolean): Promise<unknown>;
}

/** A way for the hero to post a card: a roll, or a button of the sheet. */
interface Opener {
  name: string;
  ref?: string;
  declare?: object;
  press?(scene: Stage, seat: Seat): Promise<unknown>;
  isAimed?: boolean;
}

interface GameSecrets {
  /** Its cards that go to the whole table, whatever the mode. */
  announced: string[];
  /** A declaration whose success or failure would move a pool or a bank, with a cost that is paid either way. */
  stakes: object;
  /** The same against a hidden difficulty, and for an NPC's attack. */
  hiddenStakes?: object;
  ambushStakes?: object;
  /** Compendium items that the hero needs, by slug, with changes to their data. */
  items?: Record<string, object>;
  /** What the NPC's data needs for a play to reach every card. */
  foe?: Record<string, unknown>;
  openers?: Opener[];
  plays?: SecretPlay[];
}

function prophecyOpposition(situation: string): SecretPlay {
  return {
    name: `an opposition (${situation})`,
    outsiders: ["bystander"],
    start: ({ owner, hero, foe, facts }) => owner.target(foe).roll(hero, facts.skill, { declare: { situation } }),
  };
}

const SECRETS: Record<string, GameSecrets> = {
  chiaroscuro: {
    announced: ["chiaroscuroSign", "chiaroscuroHoroscope", "chiaroscuroChance", "chiaroscuroHazard"],
    stakes: {},
    items: {
      potion: {},
      souffleDeGivre: { bought: true, learnt: true },
      magieQuarte: { rank: 2 },
      gardeDuSeuil: { bought: true, learnt: false },
    },
    openers: [
      { name: "a spell", ref: "souffleDeGivre" },
      {
        name: "learning",
        press({ table, hero }, seat) {
          const lore = table.actor(hero).item("gardeDuSeuil").system;
          return seat.post(hero, (client, actor) => declareLearning(client, actor, lore, false));
        },
      },
      {
        name: "a potion",
        press({ table, hero }, seat) {
          table.actor(hero).update({ "health.value": 20 });
          const potion = table.actor(hero).item("potion").system;
          return seat.post(hero, (client, actor) => declareDrink(client, actor, potion));
        },
      },
    ],
  },
  nadir: {
    announced: ["nadirReopen", "nadirHazard", "nadirStrain", "nadirTime"],
    stakes: { destiny: true },
    items: { stoneWard: { test: "acte" }, barrowVoice: { test: "acte" }, cordial: {} },
    openers: [
      { name: "a helpful Héritage", ref: "stoneWard" },
      { name: "a harmful Héritage", ref: "barrowVoice", isAimed: true },
      {
        name: "a cordial",
        press({ table, hero }, seat) {
          const cordial = table.actor(hero).item("cordial").system;
          return seat.post(hero, (client, actor) => declareUse(client, actor, cordial));
        },
      },
    ],
  },
  prophecy: {
    // An active opposition is called in public. Its sides are secret, and are played below.
    announced: ["prophecyNight", "prophecyOpposition"],
    stakes: { mastery: 2 },
    // No Maîtrise is allowed against an unknown ND.
    hiddenStakes: {},
    items: { guidingBreeze: { difficulty: 5, cost: 0 }, cinderSquall: { difficulty: 5, cost: 0 } },
    openers: [
      { name: "a helpful spell", ref: "guidingBreeze" },
      { name: "a harmful spell", ref: "cinderSquall", isAimed: true },
      { name: "Renommée", press: ({ hero }, seat) => seat.post(hero, declareRenown) },
    ],
    // Her dodge must fail for the play to reach the damage.
    foe: { "attributes.physical": 3, "luck.value": 0 },
    plays: [prophecyOpposition("active"), prophecyOpposition("passive")],
  },
  loss: {
    announced: ["lossTime"],
    stakes: { raises: 1, inspirations: 1 },
    // The raises of a failed attack would go to its target's bank.
    ambushStakes: { raises: 2 },
    items: { leadenAir: { difficulty: 5 }, mendingHum: { difficulty: 5 }, cordial: {} },
    openers: [
      {
        name: "a cordial",
        press({ table, hero }, seat) {
          const cordial = table.actor(hero).item("cordial").system;
          return seat.post(hero, (client, actor) => declareUse(client, actor, cordial));
        },
      },
      { name: "a harmful Chant", ref: "leadenAir", declare: { raises: 1, modifier: 3 }, isAimed: true },
      { name: "a healing Chant", ref: "mendingHum", declare: { raises: 1, modifier: 3 } },
      {
        name: "an opposition",
        isAimed: true,
        press: ({ hero }, seat) =>
          seat.post(hero, (client, actor) => declareOpposition(client, actor, { stake: "", bidding: false }, {})),
      },
    ],
    plays: [
      {
        name: "the GM's list of complications",
        outsiders: ["owner", "bystander"],
        isUnseen: true,
        start({ gm, table, hero }) {
          table.actor(hero).update({ bank: [{ id: "due", count: 2, source: "A fall", use: "complication" }] });
          return gm.clock("complications");
        },
      },
    ],
  },
};

export function secretsOf(id: string): GameSecrets {
  return entryFor(id, SECRETS, "test/unit/cards/secret-plays.ts");
}

function useSalve({ table, hero }: Stage, seat: Seat) {
  const actor = table.actor(hero);
  const type = actor.type.replace("Character", "Gear");
  const workings = [{ targets: { base: 0 }, impact: "healing", dice: { base: 1 }, amount: { base: 1 } }];
  const salve = actor.addItem({ type, name: "Salve", system: { workings } }).system;
  return seat.post(hero, (client, user) => declareUse(client, user, salve));
}

function openersOf(id: string): Opener[] {
  const { skill, weapon } = factsOf(id);
  const { stakes, openers = [] } = secretsOf(id);
  const item = draftOf(SHOWN_ITEM, { name: "A letter", type: `${id}Weapon`, facts: [], html: "<p>Burn this.</p>" });
  return [
    { name: "a test", ref: skill, declare: stakes },
    { name: "an attack", ref: weapon, declare: stakes, isAimed: true },
    { name: "an item", press: ({ hero }, seat) => seat.post(hero, () => item) },
    { name: "a salve", press: useSalve },
    ...openers,
  ];
}

function open(scene: Stage, seat: Seat, opener: Opener, options = {}) {
  if (opener.isAimed) seat.target(scene.foe);
  if (opener.press) return opener.press(scene, seat);
  return seat.roll(scene.hero, opener.ref, { declare: opener.declare, ...options });
}

function heroPlays(id: string, opener: Opener): SecretPlay[] {
  const { easy, hard } = factsOf(id);
  const inMode = (name: string, roller: SeatKey, mode, outsiders: SeatKey[]): SecretPlay => ({
    name: `${opener.name} ${name}`,
    outsiders,
    start: (scene) => open(scene, scene[roller].setMode(mode), opener),
  });
  const plays = [
    inMode("made blind", "owner", "blind", ["owner", "bystander"]),
    inMode("made for the GM", "owner", "gm", ["bystander"]),
    inMode("made for oneself", "owner", "self", ["bystander"]),
  ];
  // A sheet's own buttons take no options, and need no second look under the GM's hand.
  if (opener.press) return plays;

  const declare = secretsOf(id).hiddenStakes ?? opener.declare;
  return [
    ...plays,
    inMode("made blind by the GM", "gm", "blind", ["owner"]),
    inMode("made in private by the GM", "gm", "gm", ["owner"]),
    {
      name: `${opener.name} against a hidden difficulty`,
      outsiders: ["owner", "bystander"],
      hasSameDice: true,
      start: (scene, isGood) =>
        open(scene, scene.owner, opener, { hidden: true, difficulty: isGood ? easy : hard, declare }),
    },
    {
      name: `${opener.name} made unseen`,
      outsiders: ["owner"],
      isUnseen: true,
      start: (scene) => open(scene, scene.gm, opener, { mode: "unseen" }),
    },
  ];
}

function npcPlays(id: string): SecretPlay[] {
  return [
    {
      name: "an NPC's private attack",
      outsiders: ["owner"],
      start(scene) {
        const { gm, hero, foe } = scene;
        gm.setMode("gm").target(hero);
        return gm.roll(foe, weaponOf(scene, foe), { declare: secretsOf(id).ambushStakes });
      },
    },
    {
      name: "a hidden token's test",
      outsiders: ["owner"],
      isUnseen: true,
      start(scene) {
        const { gm, table, foe } = scene;
        table.actor(foe).token.hidden = true;
        return gm.roll(foe, firstRollable(scene, foe));
      },
    },
    {
      name: "a hidden token's initiative",
      outsiders: ["owner"],
      isUnseen: true,
      start({ gm, table, foe }) {
        table.actor(foe).token.hidden = true;
        // Whose turn it is cannot be kept from the others, so the hidden token fights alone.
        table.world.combat = undefined;
        table.startCombat([foe]);
        return gm.rollInitiative(foe);
      },
    },
  ];
}

export function secretPlaysOf(id: string): SecretPlay[] {
  const ofHero = openersOf(id).flatMap((opener) => heroPlays(id, opener));
  return [...ofHero, ...npcPlays(id), ...(secretsOf(id).plays ?? [])];
}
