import { expect, FAULT_MESSAGE, type Seat, type SeatName, type Table } from "../support/table.ts";

/** Six tabs: two GMs, the active one in two tabs, and three players. */
export class Party {
  static readonly NAMES: SeatName[] = ["gm2", "gm2", "gm", "player1", "player2", "player3"];

  constructor(
    readonly table: Table,
    readonly seats: Seat[],
  ) {}

  /** Opens the other tabs around the one GM who is there. */
  static async gather(table: Table, gm: Seat): Promise<Party> {
    const seats = await Promise.all(Party.NAMES.map((name) => (name === "gm" ? gm : table.join(name))));
    const party = new Party(table, seats);
    const activeGm = () => party.witness.page.evaluate(() => game.users.activeGM.id);
    await expect.poll(activeGm, "the GM in two tabs is the one who writes").toBe(seats[0].userId);
    return party;
  }

  /** A tab that stays open throughout. */
  get witness(): Seat {
    return this.seats.at(-1)!;
  }

  /** Closes every tab of one user, and opens them again once the others have seen that user leave. */
  async rejoin(tabs: number[]) {
    const { userId } = this.seats[tabs[0]];
    await Promise.all(tabs.map((tab) => this.seats[tab].leave()));
    await this.witness.page.waitForFunction((id) => !game.users.get(id).active, userId, { polling: 20 });
    for (const tab of tabs) this.seats[tab] = await this.table.join(Party.NAMES[tab]);
  }

  /** Has the GM who is not the active one run a script, and again if the server fails its write on purpose. */
  async asGm(script: () => Promise<unknown>): Promise<void> {
    try {
      await this.seats[2].page.evaluate(script);
    } catch (error) {
      if (!String(error).includes(FAULT_MESSAGE)) throw error;
      await this.asGm(script);
    }
  }

  /** The writer takes requests in order, so once each tab's empty one is answered, none is still being written. */
  async drained() {
    for (const { page } of this.seats) {
      const isAnswered = await page.evaluate(() => {
        const actor = game.actors.find(({ isOwner }) => isOwner);
        return game.system.api.adjust(actor, actor.system.pools()[0].path, 0);
      });
      expect(isAnswered, "the writer still answers").toBe(true);
    }
  }
}

/** What happens to the table while the hands play. */
interface Upset {
  /** The tabs that it reloads or closes. */
  tabs: number[];
  happen(party: Party, tabs: number[]): Promise<unknown>;
}

const reload = (party: Party, [tab]: number[]) => party.seats[tab].reload();
const rejoin = (party: Party, tabs: number[]) => party.rejoin(tabs);
const deletion = (script: () => Promise<unknown>): Upset => ({ tabs: [], happen: (party) => party.asGm(script) });

export const UPSETS: Upset[] = [
  { tabs: [3], happen: reload },
  deletion(async () => {
    await game.messages.contents.slice(-3)[0].delete();
  }),
  { tabs: [0], happen: reload },
  { tabs: [0, 1], happen: rejoin },
  deletion(async () => {
    const unlinked = canvas.scene.tokens.filter((token) => !token.actorLink);
    await unlinked.at(-1).delete();
  }),
  deletion(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }),
  deletion(async () => {
    await game.actors.getName("Extra").delete();
  }),
  { tabs: [2], happen: rejoin },
];
