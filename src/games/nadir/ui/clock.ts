import { actorRef, type ClockButton, draftOf } from "../../../core/engine/index.ts";
import { ACTOR, testedStrains } from "../cards/actor.ts";
import { assembleReopen } from "../cards/fight/reopen.ts";
import { PERIODS, REOPEN, TIME } from "../cards/types.ts";
import { canReopen } from "../rules/wounds.ts";
import { declareStrain } from "./strain-dialog.ts";

const PERIOD_ICONS = { scene: "fa-clapperboard", night: "fa-moon" };

export const clock: ClockButton[] = [
  ...PERIODS.map((period) => ({
    id: period,
    label: `NADIR.time.${period}.name`,
    hint: `NADIR.time.${period}.hint`,
    icon: PERIOD_ICONS[period],
    declare: () => draftOf(TIME, { period }, { mode: "public" }),
  })),
  {
    id: "strain",
    label: "NADIR.strain.inflict",
    hint: "NADIR.strain.inflictHint",
    icon: "fa-face-tired",
    declare: declareStrain,
  },
  {
    id: "reopen",
    label: "NADIR.wounds.reopen",
    hint: "NADIR.wounds.reopenHint",
    icon: "fa-hourglass-end",
    declare({ world }, party) {
      const actors = party.map(({ uuid }) => ACTOR.require(world, uuid));
      const targets = actors.map((actor) => actorRef(world, actor));
      const everyone = world.allActors().filter((actor) => ACTOR.is(actor));
      const npcs = everyone.filter(
        (actor) => !actor.isCharacter && (canReopen(actor.wounds) || testedStrains(actor).length > 0),
      );
      return draftOf(REOPEN, assembleReopen([...actors, ...npcs]), { targets, mode: "public" });
    },
  },
];
