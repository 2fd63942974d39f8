import type { Locator, Page } from "@playwright/test";
import { seatId } from "../../../tools/host/server/world.ts";

type Data = Record<string, unknown>;
export type SidebarTab = "chat" | "combat" | "actors" | "items" | "compendium" | "settings";

export interface ActorData extends Data {
  type: string;
  name?: string;
  /** Seats that own the actor. */
  owners?: string[];
  items?: Data[];
}

const ownershipOf = (owners: string[]) => Object.fromEntries(owners.map((seat) => [seatId(seat), 3]));

/** One user's browser tab. Documents are named by UUID throughout. */
export class Seat {
  readonly page: Page;
  readonly userId: string;

  constructor(page: Page, name: string) {
    this.page = page;
    this.userId = seatId(name);
  }

  /** The chat messages that this user sees, oldest first. */
  get messages(): Locator {
    return this.page.locator(".chat-log > .chat-message");
  }
  get lastMessage(): Locator {
    return this.messages.last();
  }
  /** The window opened last. */
  get window(): Locator {
    return this.page.locator("body > .application").last();
  }
  get tracker(): Locator {
    return this.page.locator("#combat");
  }

  /** The "À vous" strip. */
  get strip(): Locator {
    return this.page.locator(".q-strip");
  }

  /** What draws a card: its step in a block, or else its own message. */
  card(id: string): Locator {
    return this.page.locator(
      `.chat-log :is([data-step="${id}"], [data-message-id="${id}"]:not(:has([data-merged], .q-block)))`,
    );
  }

  /** The message that draws a card, which for a block is its newest. */
  messageWith(id: string): Locator {
    return this.page.locator(
      `.chat-log > :is(:has([data-step="${id}"]), [data-message-id="${id}"]:not(:has([data-merged])))`,
    );
  }

  /** Opens the fold of a block, by default the last message's. It stays open as its exchange goes on. */
  async unfold(message = this.lastMessage) {
    const closed = message.locator(".q-fold:not([open]) > summary");
    await closed.click();
  }

  /** The text of every notification since the page loaded. Use with `expect.poll`. */
  notifications(): Promise<string[]> {
    return this.page.evaluate(() => previewTable.notifications.map((note: { text: string }) => note.text));
  }

  createActor({ owners = [], ...data }: ActorData): Promise<string> {
    const source = { name: "Actor", ownership: ownershipOf(owners), ...data };
    return this.page.evaluate(async (source) => {
      const actor = await Actor.create(source);
      if (!actor) throw new Error("The actor was not created: its data is invalid");
      return actor.uuid;
    }, source);
  }

  /** Imports the actor of a pack, such as `quatuor.loss-actors`, that has this slug or stored name. */
  importActor(pack: string, slug: string, owners: string[] = []): Promise<string> {
    return this.page.evaluate(
      async ({ pack, slug, ownership }) => {
        const samples = await game.packs.get(pack).getDocuments();
        const sample = samples.find(
          (actor: { _source: { name: string }; flags: Data }) =>
            actor._source.name === slug || JSON.stringify(actor.flags).includes(`.${slug}"`),
        );
        if (!sample) throw new Error(`${pack} has no actor ${slug}`);
        return (await Actor.create({ ...game.actors.fromCompendium(sample), ownership })).uuid;
      },
      { pack, slug, ownership: ownershipOf(owners) },
    );
  }

  /** A prepared value, such as `system.health.value`, as JSON. */
  async read<T = unknown>(uuid: string, path: string): Promise<T> {
    await this.#arrived(uuid);
    return this.page.evaluate(
      ([uuid, path]) => JSON.parse(JSON.stringify([foundry.utils.getProperty(fromUuidSync(uuid), path)]))[0],
      [uuid, path],
    );
  }

  async update(uuid: string, changes: Data) {
    await this.#arrived(uuid);
    await this.page.evaluate(async ({ uuid, changes }) => void (await fromUuidSync(uuid).update(changes)), {
      uuid,
      changes,
    });
  }

  async delete(uuid: string) {
    await this.#arrived(uuid);
    await this.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  }

  /** Places a token, linked as the actor's prototype says unless `actorLink` is given. `actor` is the token's own. */
  placeToken(actor: string, data: Data & { metres?: number } = {}): Promise<{ token: string; actor: string }> {
    return this.page.evaluate(
      async ({ actor, data: { metres = 0, ...data } }) => {
        const x = (metres * canvas.grid.size) / canvas.grid.distance;
        const token = await previewTable.placeToken(fromUuidSync(actor), { x, ...data });
        return { token: token.uuid, actor: token.actor.uuid };
      },
      { actor, data },
    );
  }

  /** Makes these tokens this user's only targets. */
  async target(...tokens: string[]) {
    await this.#arrived(...tokens);
    await this.page.evaluate((tokens) => {
      for (const token of [...game.user.targets]) token.setTarget(false);
      for (const uuid of tokens) fromUuidSync(uuid).object.setTarget(true, { releaseOthers: false });
    }, tokens);
  }

  /** Makes these tokens this user's only selection. */
  async select(...tokens: string[]) {
    await this.#arrived(...tokens);
    await this.page.evaluate((tokens) => {
      for (const token of canvas.tokens.controlled) token.release();
      for (const uuid of tokens) fromUuidSync(uuid).object.control({ releaseOthers: false });
    }, tokens);
  }

  /** Puts tokens in the combat, which it creates if need be, and begins it unless `begin` is false. */
  startCombat(tokens: string[], { begin = true } = {}): Promise<string> {
    return this.page.evaluate(
      async ({ tokens, begin }) => {
        const combat = await previewTable.addToCombat(tokens.map((uuid) => fromUuidSync(uuid)));
        if (begin) await combat.startCombat();
        return combat.uuid;
      },
      { tokens, begin },
    );
  }

  async openSheet(uuid: string): Promise<Locator> {
    await this.#arrived(uuid);
    const id = await this.page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render(true)).id, uuid);
    return this.page.locator(`[id="${id}"]`);
  }

  /** Opens an item's sheet in edit mode. */
  async editItem(uuid: string): Promise<Locator> {
    const sheet = await this.openSheet(uuid);
    const mode = sheet.locator("[data-show=mode]");
    if ((await mode.getAttribute("aria-pressed")) === "false") await mode.click();
    await sheet.locator(".q-editing").waitFor();
    return sheet;
  }

  async closeWindows() {
    await this.page.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    });
  }

  async showTab(tab: SidebarTab): Promise<Locator> {
    await this.page.evaluate((tab) => ui.sidebar.changeTab(tab), tab);
    return this.page.locator(`#${tab}`);
  }

  /** Picks the message mode in the chat's selector, under either generation's name for it. */
  async setMode(mode: "public" | "gm" | "blind" | "self") {
    await this.showTab("chat");
    await this.page.locator("#message-mode").selectOption({ index: ["public", "gm", "blind", "self"].indexOf(mode) });
  }

  /** The faces that the next dice rolled in this tab will show, in order. */
  async queueDice(...faces: number[]) {
    await this.page.evaluate((faces) => void previewTable.dice.push(...faces), faces);
  }

  async ready() {
    const state = await this.page.locator("body[data-state]").getAttribute("data-state", { timeout: 60_000 });
    if (state !== "ready") throw new Error(`The table did not start: ${await this.page.locator("body").innerText()}`);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Closes the tab. Other seats learn of it a moment later. */
  async leave() {
    await this.page.close();
  }

  /** Waits for documents that another seat has just created. */
  async #arrived(...uuids: string[]) {
    await this.page.waitForFunction(
      (uuids) => uuids.every((uuid) => uuid.startsWith("Compendium.") || fromUuidSync(uuid)),
      uuids,
      { polling: 20 },
    );
  }
}
