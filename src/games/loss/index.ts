import { onDemand, testRules } from "../../core/engine/index.ts";
import type { Game } from "../../core/ui/index.ts";
import { advancement } from "./cards/advancement.ts";
import { attackCard } from "./cards/fight/attack.ts";
import { castingCard } from "./cards/casting.ts";
import { commands } from "./cards/commands.ts";
import { complicationsCard } from "./cards/complications.ts";
import { damageCard } from "./cards/fight/damage.ts";
import { effects, powers } from "./cards/effects.ts";
import { hazard } from "./cards/fight/hazard.ts";
import { initiativeCard } from "./cards/fight/initiative.ts";
import { oppositionCard } from "./cards/opposition.ts";
import { responseCard } from "./cards/response.ts";
import { testCard } from "./cards/test.ts";
import { timeCard } from "./cards/time.ts";
import { turns } from "./cards/fight/turns.ts";
import { LossActorModel } from "./data/actor.ts";
import { FeatureModel } from "./data/features.ts";
import { ChantEffectModel } from "./data/chant.ts";
import { ArchetypeModel } from "./data/archetype.ts";
import { ArmourModel, GearModel, WeaponModel } from "./data/equipment.ts";
import { SkillModel } from "./data/skill.ts";
import { MajorActorModel } from "./data/major-actor.ts";
import { CHAMAN_TALENTS } from "./data/talents.ts";
import { LossRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import * as rules from "./rules/index.ts";
import { ROUND_STATUSES } from "./rules/statuses.ts";
import { USUAL_DIFFICULTY } from "./rules/test.ts";

const STATUS_ICONS = {
  serious: "icon:bleeding-wound",
  grave: "icon:broken-bone",
  fatal: "icon:heart-beats",
  unconscious: "icon:sleepy",
  stunned: "icon:knocked-out-stars",
  neutralised: "icon:knockout",
  prone: "icon:falling",
  grabbed: "icon:grab",
  disarmed: "icon:drop-weapon",
  blinded: "icon:blindfold",
  surprised: "icon:surprised",
};

export const loss: Game = {
  id: "loss",
  rules,
  house: HOUSE,
  coins: ["LOSS.coin.quadran", "LOSS.coin.bronze", "LOSS.coin.silver", "LOSS.coin.gold"],
  actors: {
    lossCharacter: { model: MajorActorModel, icon: "icon:swordwoman", size: { width: 880, height: 720 } },
    lossNpc: { model: MajorActorModel, icon: "icon:pirate-captain", size: { width: 880, height: 720 } },
    lossMinion: { model: LossActorModel, icon: "icon:bandit", size: { width: 780, height: 700 } },
  },
  items: {
    lossSkill: { model: SkillModel, icon: "icon:open-book" },
    lossArchetype: { model: ArchetypeModel, icon: "icon:compass" },
    lossWeapon: { model: WeaponModel, icon: "icon:crescent-blade" },
    lossArmour: { model: ArmourModel, icon: "icon:breastplate" },
    lossChant: { model: ChantEffectModel, icon: "icon:sing" },
    lossFeature: { model: FeatureModel, icon: "icon:laurel-crown" },
    lossGear: { model: GearModel, icon: "icon:rope-coil" },
  },
  cards: [
    testCard,
    attackCard,
    castingCard,
    damageCard,
    oppositionCard,
    responseCard,
    initiativeCard,
    timeCard,
    complicationsCard,
  ],
  roll: LossRoll,
  statuses: Object.entries(STATUS_ICONS).map(([id, icon]) => ({ id, icon, name: `LOSS.status.${id}` })),
  roundStatuses: ROUND_STATUSES,
  turns,
  commands,
  advancement,
  hazard,
  effects,
  powers,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "LOSS.dialog.difficulty",
    // One that is drawn from a Vertu may be an NPC's secret.
    difficultyOf: ({ difficulty, passive }) => (passive ? null : difficulty),
  }),
  isStarter(item) {
    if (item instanceof SkillModel) return !CHAMAN_TALENTS.includes(item.slug);
    return item instanceof WeaponModel && item.weaponClass === "unarmed";
  },
  loadUi: onDemand(() => import("./ui/index.ts")),
};
