import { idOf } from "../core/foundry/lookups.ts";
import { allGames } from "../core/data/registry.ts";

type Data = Record<string, unknown>;

/** A document as the checks see it. They test what the types promise, so they do not lean on the types. */
export interface Probe {
  id: string;
  uuid: string;
  actor: Probe;
  delta: Probe;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<Probe[]>;
  toggleStatusEffect(id: string, options: Data): Promise<unknown>;
  getTokenDocument(data: Data, options: Data): Promise<{ toObject(): object }>;
  renderHTML(): Promise<HTMLElement>;
}

interface Maker {
  create(data: Data, options: Data): Promise<Probe | undefined>;
  updateDocuments(updates: Data[]): Promise<unknown>;
}

export const NAME = "Quatuor self-check";

export const maker = (name: string): Maker => getDocumentClass(name as "Actor") as unknown as Maker;
export const read = (from: object, path: string): unknown => foundry.utils.getProperty(from, path);

/** One of the first game's: an NPC, which is given nothing on creation, or a skill, which needs no learning. */
export function someType(kind: "actors" | "items"): string {
  return Object.keys(allGames()[0]?.[kind] ?? {}).at(kind === "actors" ? -1 : 0) ?? "";
}

export async function embed(parent: Probe, name: string, data: object): Promise<Probe> {
  const [child] = await parent.createEmbeddedDocuments(name, [data]);
  if (!child) throw new Error(`No ${name} was created`);
  return child;
}

/** Creates the only documents that the checks touch, and removes them afterwards. */
export class Scratch {
  readonly #made: Probe[] = [];

  async create(name: string, data: Data, options: Data = {}): Promise<Probe> {
    const made = await maker(name).create(data, options);
    if (!made) throw new Error(`No ${name} was created`);
    this.#made.push(made);
    return made;
  }

  actor(data: Data = {}): Promise<Probe> {
    return this.create("Actor", { name: NAME, type: someType("actors"), ...data });
  }

  message(data: Data = {}, options: Data = {}): Promise<Probe> {
    return this.create("ChatMessage", { content: `<p>${NAME}</p>`, whisper: [idOf(game.user)], ...data }, options);
  }

  /** An unlinked token, on a scene that nobody is shown. */
  async token(actor: Probe): Promise<Probe> {
    const scene = await this.create("Scene", { name: NAME, active: false, navigation: false });
    return embed(scene, "Token", { name: NAME, actorId: actor.id, actorLink: false });
  }

  /** An inactive combat, and its one combatant. */
  async combat(actor: Probe): Promise<[Probe, Probe]> {
    const combat = await this.create("Combat", { active: false });
    return [combat, await embed(combat, "Combatant", { actorId: actor.id })];
  }

  async remove(made: Probe): Promise<void> {
    await made.delete();
    this.#made.splice(this.#made.indexOf(made), 1);
  }

  async clear(): Promise<void> {
    for (const made of this.#made.splice(0).reverse()) await made.delete().catch(console.warn);
  }
}
