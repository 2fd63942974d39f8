import { type ButtonDisplay, buttonOf } from "../cards/display.ts";
import type { Viewer } from "../cards/viewer.ts";
import { displayText, numeral, t } from "../text.ts";
import type { World } from "../world.ts";
import type { Block } from "./block.ts";
import { displayStep, isPlayersOption, type Step, type StepDisplay, stepsOf } from "./steps.ts";

/** All that the `core/initiative` template draws. */
export interface InitiativeDisplay {
  title: string;
  lines: { id: string; name: string; text: string; buttons: ButtonDisplay[] }[];
  steps: StepDisplay[];
}

function resultOf({ view }: Step): string {
  if (view.total !== undefined) return numeral(view.total);
  return view.verdict?.text ?? t("QUATUOR.card.private");
}

/** A line for each fighter. The dice, Undo and Correct are in the fold. */
export function displayInitiative(world: World, block: Block, viewer: Viewer): InitiativeDisplay {
  const steps = stepsOf(world, block, viewer);
  const inSight = new Set(steps.flatMap(({ offers }) => offers.filter((offer) => isPlayersOption(offer, viewer))));
  const standing = steps.filter(({ card }) => !card.cancelled);
  return {
    title: t("QUATUOR.block.initiative", { number: block.first.round }),
    lines: standing.map((step) => ({
      id: step.card.id,
      name: displayText(step.card.name),
      text: resultOf(step),
      buttons: step.offers.filter((offer) => inSight.has(offer)).map((offer) => buttonOf(step.card, offer)),
    })),
    steps: steps.map((step) => displayStep(world, step, viewer, inSight)),
  };
}
