/** Plays one round of four heroes against eight minions by clicking, each user in a tab of their own. */
import type { Locator } from "@playwright/test";
import { importCast } from "../browser/support/cast.ts";
import { expect, type Seat, type SeatName, type Table } from "../browser/support/table.ts";
import { entryFor } from "../support/per-game.ts";

const MINIONS = { chiaroscuro: "cutthroat", nadir: "brigand", prophecy: "brigand", loss: "raider" };
const CROWD = 8;
/** Loss's sbires fall before they have made five attacks between them, which would leave the GM little to click. */
const STAYING_POWER = { "system.adjustments.health": 200 };
const TRIPS_OF_A_RELAY = 2;
const MOST_GESTURES = 400;

/** One attack, or one group's, and the clicks that it took until the table went on. */
interface Bout {
  isNpc: boolean;
  gmClicks: number;
  /** Those of them that picked a new target. */
  aimClicks: number;
}

export interface RoundCounts {
  bouts: Bout[];
  gmClicks: number;
  dialogs: number;
  tabSwitches: number;
  /** The players' clicks in the strip, by question. A question's key ends with what it asks. */
  answers: Map<string, number>;
  attacks: number;
  minionAttacks: number;
  cards: number;
  screens: number;
  /** Of every settled exchange, on every screen. */
  settledHeights: number[];
}

function seedDice({ page }: Seat, seed: number) {
  return page.evaluate((seed) => {
    CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  }, seed);
}

/** Counts the clicks on the sidebar's tabs, and the changes that the tab draws. */
function watchTab({ page }: Seat) {
  return page.evaluate(() => {
    globalThis.tabSwitches = 0;
    globalThis.activity = 0;
    document.querySelector("#sidebar-tabs")!.addEventListener("click", () => (globalThis.tabSwitches += 1));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => (globalThis.activity += 1)).observe(document.body, everything);
  });
}

/** A trip to the server brings in all that was sent before it. The tab's own timers then let it draw, however slow. */
function activityOf({ page }: Seat): Promise<number> {
  return page.evaluate(async (channel) => {
    await new Promise((resolve) => game.socket.emit(channel, { topic: "ping" }, resolve));
    for (const ms of [31, 0, 0]) await new Promise((resolve) => setTimeout(resolve, ms));
    return globalThis.activity;
  }, "system.quatuor");
}

export class Round {
  readonly #counts = { bouts: [] as Bout[], gmClicks: 0, dialogs: 0, answers: new Map<string, number>() };
  /** The fighters that were given a foe of their own. */
  readonly #aimed = new Set<string>();
  #bout: Bout | undefined;

  private constructor(
    readonly table: Table,
    readonly gm: Seat,
    readonly players: Seat[],
  ) {}

  static async prepare(table: Table, id: string): Promise<Round> {
    const gm = await table.join("gm");
    const { heroes } = await importCast(gm, id);
    const minion = await gm.importActor(`quatuor.${id}-actors`, entryFor(id, MINIONS, "test/bench/round.ts"));
    if (id === "loss") await gm.update(minion, STAYING_POWER);
    const tokens: string[] = [];
    for (const actor of [...heroes, ...Array(CROWD).fill(minion)]) tokens.push((await gm.placeToken(actor)).token);
    // Foundry's ids are random, and break ties in the order of play.
    const combatants = tokens.map((uuid, index) => ({ uuid, _id: `fighter${String(index).padStart(9, "0")}` }));
    await gm.page.evaluate(async (combatants) => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const data = combatants.map(({ uuid, _id }) => {
        const token = fromUuidSync(uuid);
        return { _id, tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId };
      });
      await combat.createEmbeddedDocuments("Combatant", data, { keepId: true });
      await combat.startCombat();
    }, combatants);
    const players: Seat[] = [];
    for (const index of heroes.keys()) players.push(await table.join(`player${index + 1}` as SeatName));
    for (const [index, seat] of [gm, ...players].entries()) {
      await seedDice(seat, 20151 + 7919 * index);
      await watchTab(seat);
    }
    return new Round(table, gm, players);
  }

  get #seats(): Seat[] {
    return [...this.players, this.gm];
  }

  /** Waits until nothing has been written or drawn for as long as a relayed request takes to come back. */
  async #quiet() {
    let last = "";
    for (let still = 0; still < TRIPS_OF_A_RELAY;) {
      const drawn = await Promise.all(this.#seats.map(activityOf));
      const state = [this.table.server.writes.length, ...drawn].join();
      still = state === last ? still + 1 : 0;
      last = state;
    }
  }

  /** A dialog that opens is confirmed as it stands, which is one more click. */
  async #click(seat: Seat, button: Locator): Promise<number> {
    await button.click();
    await this.#quiet();
    let clicks = 1;
    for (const dialog = seat.page.locator(".q-dialog"); await dialog.isVisible(); clicks += 1) {
      this.#counts.dialogs += 1;
      await dialog.locator("button[type=submit]").first().click();
      await this.#quiet();
    }
    if (seat === this.gm) this.#counts.gmClicks += clicks;
    if (seat === this.gm && this.#bout) this.#bout.gmClicks += clicks;
    return clicks;
  }

  /** Whoever is asked defends when they can, and otherwise goes on without spending or picking anything. */
  async #answer(): Promise<boolean> {
    for (const seat of this.#seats) {
      const question = seat.strip.locator(".q-question:not(.q-others):has([data-offer], [data-do=initiative])").first();
      if (!(await question.isVisible())) continue;
      const key = (await question.getAttribute("data-question"))!;
      const open = question.locator(".q-choice > button:first-child:not([aria-disabled]):visible");
      const onward = open.and(question.locator("[data-offer^=concede], [data-offer^=damage]"));
      const clicks = await this.#click(seat, ((await onward.count()) > 0 ? onward : open).first());
      if (seat !== this.gm) this.#counts.answers.set(key, (this.#counts.answers.get(key) ?? 0) + clicks);
      return true;
    }
    return false;
  }

  /** Each fighter takes a foe of its own at its first attack, and another when that one falls. */
  async #aim(seat: Seat, current: Locator, fighter: string) {
    if (this.#aimed.has(fighter) && (await current.locator(".q-attacks-target b").isVisible())) return;
    this.#aimed.add(fighter);
    const foe = await seat.page.evaluate((fighter) => {
      const { combatants } = game.combat;
      const isHero = combatants.get(fighter).actor.system.isCharacter;
      const foes = combatants.filter(({ actor }) => actor.system.isCharacter !== isHero && !actor.system.incapacity());
      return foes[Number(fighter.slice(-2)) % foes.length]?.id;
    }, fighter);
    const row = seat.tracker.locator(`.q-turn[data-combatant-id="${foe}"]`).first();
    if (!foe || (await row.and(seat.tracker.locator(".q-targeted")).isVisible())) return;
    await this.#click(seat, row.locator("[data-do=aim]"));
  }

  /** Attacks for as long as the fighter can, as a group whenever the tracker offers it. */
  async #playTurn(fighter: string) {
    const seat = this.players[Number(fighter.slice(-2))] ?? this.gm;
    const current = seat.tracker.locator(".q-turn[aria-current]");
    const attack = current.locator(".q-attack:not([aria-disabled])").first();
    const isDeclaring = await current.locator(".q-primary[data-id=declare]").isVisible();
    if (isDeclaring || !(await attack.isVisible())) {
      this.#bout = undefined;
      const main = current.locator(".q-split:has(> .q-primary[data-do=act]) > button").last();
      return void (await this.#click(seat, main));
    }
    const bout = { isNpc: seat === this.gm, gmClicks: 0, aimClicks: 0 };
    this.#bout = bout;
    await this.#aim(seat, current, fighter);
    bout.aimClicks = bout.gmClicks;
    if (!(await attack.isVisible())) return;
    const together = current.locator("[data-do=groupAttack]").first();
    await this.#click(seat, (await together.isVisible()) ? together : attack);
    this.#counts.bouts.push(bout);
  }

  /** `onGesture` is called between gestures, when every tab is up to date. */
  async play(onGesture: (count: number) => Promise<void> = async () => {}): Promise<RoundCounts> {
    const { gm } = this;
    await this.#quiet();
    const rollNpcs = gm.tracker.locator("[data-do=rollNpcs]");
    if (await rollNpcs.isVisible()) await this.#click(gm, rollNpcs);
    for (let gestures = 0; ; gestures += 1) {
      expect(gestures, "gestures before the round is over").toBeLessThan(MOST_GESTURES);
      await onGesture(gestures);
      if (await this.#answer()) continue;
      if (await gm.tracker.locator(".q-round-over").isVisible()) break;
      await this.#playTurn((await gm.tracker.locator(".q-turn[aria-current]").getAttribute("data-combatant-id"))!);
    }
    this.#bout = undefined;
    const log = await this.#measureLog();
    await this.#click(gm, gm.tracker.locator("[data-action=nextRound]"));
    expect(await gm.page.evaluate(() => game.combat.round)).toBe(2);
    for (const seat of this.#seats) expect(await seat.notifications(), "refusals").toEqual([]);
    return { ...this.#counts, ...log };
  }

  async #measureLog() {
    const seen = await Promise.all(
      this.#seats.map(({ page }) =>
        page.evaluate(() => {
          const settled = [...document.querySelectorAll<HTMLElement>(".chat-message:has(.q-settled)")];
          const attacks = game.messages.filter(({ type }) => type.endsWith("Attack"));
          return {
            attacks: attacks.length,
            minionAttacks: attacks.filter(({ system }) => system.npc).length,
            cards: game.messages.size,
            height: document.querySelector<HTMLElement>(".chat-log")!.offsetHeight,
            screen: document.querySelector<HTMLElement>(".chat-scroll")!.offsetHeight,
            heights: settled.map(({ offsetHeight }) => offsetHeight),
            tabSwitches: globalThis.tabSwitches,
          };
        }),
      ),
    );
    const { attacks, minionAttacks, cards, height, screen } = seen.at(-1)!;
    return {
      attacks,
      minionAttacks,
      cards,
      screens: height / screen,
      settledHeights: seen.flatMap(({ heights }) => heights),
      tabSwitches: seen.reduce((total, { tabSwitches }) => total + tabSwitches, 0),
    };
  }
}
