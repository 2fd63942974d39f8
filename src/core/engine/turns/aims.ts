import type { ActorState } from "../actors/actor.ts";
import { isHidden } from "../actors/names.ts";
import type { UserRef, World } from "../world.ts";
import type { Fight } from "./fight.ts";
import { groupKey } from "./groups.ts";

interface Aim {
  targets: readonly string[];
  /** Those who had already fallen when they were picked, and so were picked on purpose. */
  fallen: readonly string[];
}

const NO_AIM: Aim = { targets: [], fallen: [] };

function hasFallen(world: World, uuid: string): boolean {
  return world.actor(uuid)?.incapacity() !== undefined || world.isDefeated(uuid);
}

function aimAt(world: World, targets: readonly string[]): Aim {
  return { targets, fallen: targets.filter((uuid) => hasFallen(world, uuid)) };
}

/** Whom each fighter would attack, as one user sees it. */
export class Aims {
  readonly #byFighter = new Map<string, Aim>();
  readonly #byGroup = new Map<string, Aim>();
  #onMap = NO_AIM;
  /** The user has targeted on the map since their last attack or pick. */
  #isMapFresh = false;

  targetedOnMap(world: World, targets: readonly string[]): void {
    this.#onMap = aimAt(world, targets);
    this.#isMapFresh = true;
  }

  /** The user has picked a fighter's targets in the tracker. */
  picked(world: World, fighter: ActorState, targets: readonly string[]): void {
    this.#byFighter.set(fighter.uuid, aimAt(world, targets));
    this.#isMapFresh = false;
  }

  /** A fighter has attacked, from the tracker or from anywhere else. */
  attacked(fighter: ActorState, targets: readonly string[], byThisUser: boolean): void {
    const aim = { targets, fallen: [] };
    this.#byFighter.set(fighter.uuid, aim);
    this.#byGroup.set(groupKey(fighter), aim);
    if (byThisUser) this.#isMapFresh = false;
  }

  /** What was just targeted on the map; else the fighter's last targets, its group's, or the foes still targeted. */
  targetsOf(world: World, user: UserRef, fight: Fight, fighter: ActorState): ActorState[] {
    const stillThere = ({ targets, fallen }: Aim = NO_AIM): ActorState[] =>
      targets
        .filter((uuid) => uuid !== fighter.uuid && (fallen.includes(uuid) || !hasFallen(world, uuid)))
        .flatMap((uuid) => world.actor(uuid) ?? [])
        .filter((actor) => !isHidden(world, actor) || world.owns(user, actor.uuid));
    const isInFight = ({ uuid }: ActorState): boolean =>
      world.encountersOf(uuid).some(({ combat }) => combat === fight.combat);
    const isFoe = ({ isCharacter }: ActorState): boolean => isCharacter !== fighter.isCharacter;
    const candidates = [
      this.#isMapFresh ? stillThere(this.#onMap) : [],
      stillThere(this.#byFighter.get(fighter.uuid)).filter(isInFight),
      stillThere(this.#byGroup.get(groupKey(fighter))).filter(isInFight),
      stillThere({ ...this.#onMap, fallen: [] }).filter(isFoe),
    ];
    return candidates.find((targets) => targets.length > 0) ?? [];
  }
}
