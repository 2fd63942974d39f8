import type { ActorRef } from "../actors/actor.ts";
import { type AwaitedDecision, awaitedOn, isKnownWait } from "../cards/awaited.ts";
import { type ButtonDisplay, buttonOf, type CardDisplay, type MenuDisplay, menusOf } from "../cards/display.ts";
import { actorFor, ANYONE, type Offer } from "../cards/offer.ts";
import type { Viewer } from "../cards/viewer.ts";
import { t } from "../text.ts";
import type { World } from "../world.ts";
import type { Block } from "./block.ts";
import { joined, outcomeFor, summariesBy, tally, type TargetOutcome, targetsOf, withCapitals } from "./outcomes.ts";
import { displayStep, isPlayersOption, type Step, type StepDisplay, stepsOf } from "./steps.ts";

/** Past this many targets, each is a line of a table and the steps stay folded. */
const TARGETS_TOLD_IN_FULL = 1;

/** What one actor is awaited for, or may still do. */
interface Turn {
  key: string;
  /** Blank when nothing is awaited of it. */
  waiting: string;
  menus: MenuDisplay[];
}

/** All that the `core/exchange` template draws. */
export interface ExchangeDisplay extends Pick<CardDisplay, "title" | "dice" | "total" | "cancelled"> {
  attacker: ActorRef;
  targets: ActorRef[];
  /** "against Guard 2". The message's header names the attacker. */
  against: string;
  isSettled: boolean;
  /** Whether the steps show until the user folds them. */
  isUnfolded: boolean;
  /** How it went, in a line. */
  outcome: { text: string; landed: boolean | undefined };
  /** With several targets, a line for each. */
  table: (TargetOutcome & { waiting: string; buttons: ButtonDisplay[] })[];
  turns: Turn[];
  steps: StepDisplay[];
}

/** Under a secret, who is awaited would tell how it went. */
function knownWaits(world: World, block: Block, viewer: Viewer): AwaitedDecision[] {
  if (block.hasSecret) return [];
  return block.cards.flatMap((card) => awaitedOn(world, card)).filter((wait) => isKnownWait(wait, viewer));
}

/** An attack that is aimed at nobody stays open to whoever steps in. */
function invitesAnyone(steps: readonly Step[]): boolean {
  return steps.some(({ offers }) => offers.some(({ by, awaited }) => by === ANYONE && awaited));
}

/** A power may well be a friend's. */
function againstText(targets: readonly ActorRef[], isAttack: boolean): string {
  const [first] = targets;
  if (!first) return "";
  const target = targets.length > 1 ? t("QUATUOR.block.targets", { count: targets.length }) : first.name;
  return t(isAttack ? "QUATUOR.block.against" : "QUATUOR.power.on", { target });
}

function outcomeOf(steps: readonly Step[], outcomes: readonly TargetOutcome[]): ExchangeDisplay["outcome"] {
  const [attack] = steps;
  const [first] = outcomes;
  if (!attack) return { text: t("QUATUOR.card.cancelled"), landed: undefined };
  const attackers = summariesBy(steps, attack.card.actor);
  if (!first) {
    const damage = steps.slice(1).map(({ view }) => joined([view.title, view.total?.toString()]));
    return { text: joined([attack.view.verdict?.text, ...damage, attackers]), landed: undefined };
  }
  if (outcomes.length === 1) return { text: joined([first.text, attackers]), landed: first.landed };
  const isKnown = outcomes.some(({ landed }) => landed !== undefined);
  const landed = isKnown ? outcomes.some((outcome) => outcome.landed) : undefined;
  return { text: joined([tally(outcomes), attackers]), landed };
}

/** A roll's own success is not the blow's, so only the block's outcome has a colour. */
function uncoloured(step: StepDisplay, isStoppedAttack: boolean): StepDisplay {
  const { verdict, rows } = step;
  const isMisleading = isStoppedAttack && verdict?.tone === "success";
  return {
    ...step,
    verdict: verdict && { ...verdict, tone: "neutral", icon: isMisleading ? "fa-circle-dot" : verdict.icon },
    rows: rows?.map((row) => ({ ...row, tone: "neutral" })),
  };
}

/** The offers drawn outside the fold, each with its step. */
function offersInSight(steps: readonly Step[], viewer: Viewer, isUnfolded: boolean): { step: Step; offer: Offer }[] {
  const isInSight = (offer: Offer): boolean =>
    offer.awaited !== undefined || (!isUnfolded && isPlayersOption(offer, viewer));
  return steps.flatMap((step) => step.offers.filter(isInSight).map((offer) => ({ step, offer })));
}

export function displayExchange(world: World, block: Block, viewer: Viewer): ExchangeDisplay {
  const steps = stepsOf(world, block, viewer);
  const standing = steps.filter(({ card }) => !card.cancelled);
  const attacker = { uuid: block.first.actor, name: block.first.name };
  const targets = targetsOf(standing.length > 0 ? standing : steps);
  const outcomes = targets.map((target) => outcomeFor(standing, target));
  const waits = knownWaits(world, block, viewer);
  const isSettled = waits.length === 0 && !block.hasSecret && !invitesAnyone(steps);
  const hasTable = targets.length > TARGETS_TOLD_IN_FULL;
  const isUnfolded = !isSettled && !hasTable;

  const inSight = offersInSight(steps, viewer, isUnfolded);
  const offersOf = (uuid: string): typeof inSight =>
    inSight.filter(({ step, offer }) => actorFor(step.card, offer) === uuid);
  const decisionOf = (uuid: string): string | undefined => waits.find(({ actor }) => actor === uuid)?.decision;

  // A line of the table has room for the few buttons of a defence or a wound, not for menus.
  const fitsInTable = (uuid: string): boolean =>
    hasTable && !isSettled && targets.some((target) => target.uuid === uuid) && offersOf(uuid).length <= 4;
  const table = outcomes.map((outcome) => {
    const decision = decisionOf(outcome.uuid);
    const offers = fitsInTable(outcome.uuid) ? offersOf(outcome.uuid) : [];
    return {
      ...outcome,
      waiting: decision ? t(`QUATUOR.awaited.${decision}.what`) : "",
      buttons: offers.map(({ step, offer }) => buttonOf(step.card, offer)),
    };
  });

  const concerned = [
    ...waits.map(({ actor }) => actor),
    ...inSight.map(({ step, offer }) => actorFor(step.card, offer)),
  ];
  const turns = [...new Set(concerned)]
    .filter((uuid) => !fitsInTable(uuid))
    .map((uuid) => {
      const decision = decisionOf(uuid);
      const name = [attacker, ...targets].find((ref) => ref.uuid === uuid)?.name ?? "QUATUOR.awaited.gm";
      return {
        key: uuid,
        waiting: decision ? t("QUATUOR.awaited.of", { name, what: `QUATUOR.awaited.${decision}.what` }) : "",
        menus: menusOf(offersOf(uuid).map(({ step, offer }) => ({ card: step.card, offer }))),
      };
    });

  const outcome = outcomeOf(standing, outcomes);
  const drawnApart = new Set(inSight.map(({ offer }) => offer));
  const stepDisplays = steps.map((step) => {
    const isStoppedAttack = step.card === block.first && targets.length > 0 && outcome.landed !== true;
    return uncoloured(displayStep(world, step, viewer, drawnApart), isStoppedAttack);
  });
  const [attack] = stepDisplays;
  return {
    title: attack?.title ?? "",
    dice: attack?.dice,
    total: attack?.total,
    cancelled: block.first.cancelled,
    attacker,
    targets,
    against: againstText(targets, block.first.kind.opensExchange === true),
    isSettled,
    isUnfolded,
    outcome: { ...outcome, text: withCapitals(outcome.text) },
    table: hasTable && !block.first.cancelled ? table : [],
    turns,
    steps: stepDisplays,
  };
}
