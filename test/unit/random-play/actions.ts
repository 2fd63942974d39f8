import { ADD_EFFECT } from "../../../src/core/engine/active-effects/commands.ts";
import { itemOf } from "../../../src/core/engine/actors/actor.ts";
import { ADD_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
import { cardAt } from "../../../src/core/engine/cards/chain.ts";
import { offersFor } from "../../../src/core/engine/cards/eligibility.ts";
import { ANYONE, type Offer } from "../../../src/core/engine/cards/offer.ts";
import type { RollOptions } from "../../../src/core/engine/forms/roll-options.ts";
import { isGoods } from "../../../src/core/engine/goods/stacks.ts";
import { transferDraft } from "../../../src/core/engine/goods/transfer.ts";
import { postCard } from "../../../src/core/engine/play/post.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { takeOffer } from "../../../src/core/engine/play/take.ts";
import * as turns from "../../../src/core/engine/play/turns.ts";
import { declareAward } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { declareHazard } from "../../../src/core/ui/gm/hazard-dialog.ts";
import { declareRequest } from "../../../src/core/ui/gm/request-dialogs.ts";
import { GAMES } from "../../../src/games/index.ts";
import { pressDays } from "../days/scene.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import type { Seat } from "../support/table.ts";
import { effectAtRandom } from "./enchanting.ts";
import type { Evening } from "./evening.ts";

/** Something that a user is about to try. */
export interface Action {
  /** What it is tallied as. */
  kind: string;
  /** The button's own name, where a kind has several. */
  button?: string;
  /** The card that it is played on, or the actor whose log it writes in. */
  card?: string;
  actor?: string;
  /** Whether two clicks at once must act once. Two rolls or two adjustments are simply two. */
  isSingleUse?: boolean;
  /** Whether the first dialog that it opens is the one that declares its card, which a user may leave open. */
  canWait?: boolean;
  click(seat: Seat): Promise<unknown>;
}

type Chooser = (evening: Evening, seat: Seat) => Action | undefined;

const TOOLS = ["undo", "cancel", "correct"];
const SECRETS: RollOptions[] = [{ mode: "blind" }, { mode: "gm" }, { mode: "self" }, { hidden: true, difficulty: 12 }];

const nameOf = (id: string) => id.replace(/:.*/, "");

const roll: Chooser = (evening, seat) => {
  const { chance } = evening;
  const actor = chance.pick(evening.castOf(seat));
  if (!actor) return undefined;
  const items = actor.items.contents.filter(({ system }) => system.isRollable);
  const weapons = items.filter(({ type }) => type.endsWith("Weapon"));
  const refs =
    weapons.length > 0 && chance.happens(0.5)
      ? weapons.map(({ id }) => id)
      : [...items.map(({ id }) => id), ...actor.system.rollables().map(({ ref }) => ref)];
  const ref = chance.pick(refs);
  const others = evening.cast.filter((other) => other !== actor && !other.token!.hidden);
  const targets = Array.from({ length: chance.pick([0, 1, 1, 1, 1, 2]) }, () => chance.pick(others).uuid);
  const secrets = seat.client.user.isGM ? [...SECRETS, { mode: "unseen" as const }] : SECRETS;
  const secret = chance.happens(0.1) ? chance.pick(secrets) : undefined;
  return {
    kind: secret ? "secret roll" : "roll",
    canWait: true,
    click: (clicker) => clicker.target(...new Set(targets)).roll(actor.uuid, ref, secret),
  };
};

const use: Chooser = (evening, seat) => {
  const { chance, cast } = evening;
  const actor = chance.pick(evening.castOf(seat));
  const item = actor && chance.pick(actor.items.contents.filter(({ system }) => system.isUsable));
  if (!item) return undefined;
  const visible = cast.filter(({ token }) => !token!.hidden);
  const targets = Array.from({ length: chance.between(0, 2) }, () => chance.pick(visible).uuid);
  function declare(client, user) {
    const used = itemOf(user, item.id);
    if (!used) throw new Refusal("QUATUOR.refuse.itemGone");
    return declareUse(client, user, used);
  }
  return {
    kind: "use",
    canWait: true,
    click: (clicker) => clicker.target(...new Set(targets)).post(actor.uuid, declare),
  };
};

const addEffect: Chooser = (evening, seat) => {
  const { game, world, chance } = evening;
  const actor = chance.pick(evening.castOf(seat));
  if (!actor) return undefined;
  const input = { id: world.newId(), effect: effectAtRandom(game, actor, chance) as any };
  return { kind: "effect", actor: actor.uuid, click: (clicker) => clicker.command(actor.uuid, ADD_EFFECT, input) };
};

function kindOf(offer: Offer): string {
  if ("answer" in offer) return "answer";
  return [...TOOLS, "reveal"].includes(offer.id) ? offer.id : "card move";
}

/** Looks back from one of the latest cards for an open offer that suits. */
function offerWhere(suits: (offer: Offer) => boolean): Chooser {
  return ({ table, world, chance }, seat) => {
    const latest = table.cards.toReversed();
    const skipped = chance.pick([0, 0, 0, 1, 2, 4, 8]);
    for (const card of latest.slice(skipped, skipped + 4).filter((id) => seat.sees(id))) {
      const offers = offersFor(world, cardAt(world, card)!, seat.client.user);
      const offer = chance.pick(offers.filter((each) => !each.blocked && suits(each)));
      if (!offer) continue;
      const click = ({ client }: Seat) => takeOffer(client, card, offer.id);
      const canWait = "answer" in offer && "dialog" in offer.answer && offer.by !== ANYONE && !offer.confirm;
      return { kind: kindOf(offer), button: nameOf(offer.id), card, isSingleUse: true, canWait, click };
    }
    return undefined;
  };
}

const play = offerWhere(({ id }) => !TOOLS.includes(id));
const mend = offerWhere(({ id }) => TOOLS.includes(id));

/** Half the time it puts a pool back as it began: left alone, the whole cast soon dies. */
const adjust: Chooser = (evening, seat) => {
  const { chance, startingPools } = evening;
  const owned = evening.castOf(seat);
  const hurt = owned.filter(({ statuses }) => statuses.size > 0);
  const actor = chance.pick(hurt.length > 0 && chance.happens(0.5) ? hurt : owned);
  if (!actor) return undefined;
  const pools = actor.system.pools();
  const start = startingPools.get(actor.uuid)!;
  const moved = chance.happens(0.5) ? pools.filter(({ path, value }) => value !== start[path]) : [];
  const { path, value } = chance.pick<any>(moved.length > 0 ? moved : pools);
  const by = moved.length > 0 ? start[path] - value : chance.pick([-1, 1, 1, 2]);
  return { kind: "adjust", actor: actor.uuid, click: (clicker) => clicker.adjust(actor.uuid, path, by) };
};

const undoLogLine: Chooser = (evening, seat) => {
  const actor = evening.chance.pick(evening.castOf(seat));
  const lines = actor?.system.receipts.filter(({ card, undoneBy }) => !card && !undoneBy) ?? [];
  const line = evening.chance.pick<any>(lines.slice(-3));
  if (!line) return undefined;
  return { kind: "log undo", isSingleUse: true, click: (clicker) => clicker.undoLogLine(actor.uuid, line.key) };
};

/** Spends all that is left, so that the award behind it can no longer be taken back. */
const spendExperience: Chooser = (evening, seat) => {
  const actor = evening.chance.pick(evening.castOf(seat).filter(({ system }) => system.experienceLeft > 0));
  if (!actor) return undefined;
  const input = { amount: -actor.system.experienceLeft, note: "Lessons" };
  return {
    kind: "purchase",
    actor: actor.uuid,
    click: (clicker) => clicker.command(actor.uuid, ADD_EXPERIENCE, input),
  };
};

/** Weapons and armour change hands too, in the middle of an exchange if chance has it so. */
const give: Chooser = (evening, seat) => {
  const { chance, cast, world } = evening;
  const giver = chance.pick(evening.castOf(seat));
  const item = giver && chance.pick(giver.items.contents.filter(({ system }) => isGoods(system)));
  if (!item) return undefined;
  const to = chance.pick(cast.filter((other) => other !== giver)).uuid;
  const coins = chance.happens(0.3) && giver.system.purse.c0 ? { c0: 1 } : {};
  const draft = transferDraft("gift", [{ from: giver.uuid, to, coins, items: [{ id: item.id, quantity: 1 }] }]);
  return { kind: "gift", click: ({ client }) => postCard(client, world.actor(giver.uuid), draft) };
};

const mendAward: Chooser = ({ table, chance }, seat) => {
  const card = table.cards.findLast((id) => table.world.message(id)!.kind.type.name === "award");
  const offer = card && chance.pick(seat.offers(card));
  return offer ? { kind: offer.id, card, click: ({ client }) => takeOffer(client, card, offer.id) } : undefined;
};

const turn: Chooser = ({ world, chance }, seat) => {
  const fight = world.fight();
  const { user } = seat.client;
  const owned = fight.fighters.filter(({ actor }) => world.owns(user, actor.uuid));
  const unrolled = chance.pick(owned.filter((fighter) => turns.needsInitiative(world, fighter, fight)));
  if (unrolled) {
    return { kind: "initiative", click: ({ client }) => turns.rollInitiative(client, unrolled, fight, false) };
  }
  // Foundry's Next Round waits for nobody, so it leaves exchanges open.
  if (user.isGM && chance.happens(0.12)) return { kind: "next round", click: (gm) => gm.nextRound() };
  if (chance.happens(0.1)) return { kind: "previous turn", click: (clicker) => clicker.previousTurn() };
  if (chance.happens(0.6)) return { kind: "next turn", click: (clicker) => clicker.nextTurn() };

  const current = owned.find(({ id }) => id === fight.current?.fighter);
  const fighter = current && chance.happens(0.5) ? current : chance.pick(owned);
  const action = fighter && chance.pick(turns.actionsOf(world, fighter, fight).filter(({ blocked }) => !blocked));
  if (!action) return undefined;
  return {
    kind: "tracker action",
    button: nameOf(action.id),
    actor: fighter.actor.uuid,
    isSingleUse: true,
    click: ({ client }) => turns.takeTurnAction(client, fighter, fight, action, {}),
  };
};

const CLOCKS = new Map(await Promise.all(GAMES.map(async (game) => [game.id, (await game.loadUi()).clock] as const)));

const gmPanel: Chooser = ({ game, table, world, cast, chance }, seat) => {
  if (!seat.client.user.isGM) return undefined;
  const party = world.actors().filter(({ isCharacter }) => isCharacter);
  const { id } = chance.pick(CLOCKS.get(game.id)!);
  const victims = [chance.pick(cast).uuid, chance.pick(cast).uuid];
  return chance.pick<Action>([
    { kind: "hazard", click: (gm) => gm.target(...victims).post("", (client) => declareHazard(client, game.hazard!)) },
    { kind: "clock", button: id, click: (gm) => gm.clock(id) },
    { kind: "days", click: (gm) => pressDays(table, gm) },
    { kind: "award", click: (gm) => gm.post("", (client) => declareAward(client, party)) },
    { kind: "request", click: (gm) => gm.post("", (client) => declareRequest(client, game, party)) },
  ]);
};

const SHARES: [Chooser, number][] = [
  [roll, 12],
  [use, 2],
  [addEffect, 1],
  [play, 52],
  [mend, 8],
  [adjust, 7],
  [undoLogLine, 2],
  [spendExperience, 4],
  [mendAward, 4],
  [give, 1],
  [turn, 16],
  [gmPanel, 5],
];
const CHOOSERS = SHARES.flatMap(([chooser, share]) => Array<Chooser>(share).fill(chooser));

export const KINDS = [
  ["roll", "secret roll", "answer", "card move", "undo", "cancel", "correct", "reveal", "adjust", "log undo"],
  ["initiative", "next turn", "previous turn", "tracker action", "clock", "award", "request"],
  ["next round", "hazard", "purchase", "late dialog", "use", "effect", "days", "gift"],
].flat();

/** Undefined when this user has nothing of the sort that was drawn to do. */
export function chooseAction(evening: Evening, seat: Seat): Action | undefined {
  return evening.chance.pick(CHOOSERS)(evening, seat);
}
