import type { WebSocket } from "ws";
import { deepClone, messageOf, randomID, type Data, type Source } from "../shared/objects.ts";
import { isGM } from "../shared/permissions.ts";
import type { Operation, Request, SaveFailure, ServerMessage, Store, Welcome } from "../shared/protocol.ts";
import { ROLES } from "../shared/protocol.ts";
import { applyOperation } from "../shared/store.ts";
import { admit } from "./checks.ts";
import { obstacle, type Fault, type Write } from "./faults.ts";
import type { SystemFolder } from "./system.ts";
import type { SavedWorld } from "./world-file.ts";

export interface WorldOptions {
  /** A dump to start from. */
  store?: Store;
  /** World settings by full key. */
  settings?: Data;
  seats?: string[];
  samplePack?: string;
  /** Called whenever there is something new to save. */
  onChange?: (world: World) => void;
}

/** One write or socket message, as the server received it. */
export interface Traffic {
  userId: string;
  bytes: number;
  /** One more than that of the latest answer its sender had, so messages sent side by side share a number. */
  trip: number;
}

type Stamp = Pick<Traffic, "trip"> & { id: number };
type Stamped = ServerMessage & { trip?: number };

/** A seat named `gm…` is a Gamemaster, any other a player. */
export const seatId = (seat: string): string => seat.padEnd(16, "x");
const seatUser = (seat: string): Source => ({
  _id: seatId(seat),
  name: seat,
  role: seat.startsWith("gm") ? ROLES.GAMEMASTER : ROLES.PLAYER,
});

/** One world: its documents, its connected clients and the faults that a test has set. */
export class World {
  readonly id: string;
  readonly store: Store;
  /** Every write that was carried out, oldest first. */
  readonly writes: Write[] = [];
  /** Every socket message that was passed on, oldest first. */
  readonly emits: { payload: unknown; userId: string }[] = [];
  readonly traffic: Traffic[] = [];
  readonly #system: SystemFolder;
  readonly #clients = new Map<WebSocket, Source>();
  readonly #obstacles = new Set<(write: Write) => Promise<void>>();
  readonly #onChange: WorldOptions["onChange"];
  #samplePack: string | undefined;
  /** The tab that is importing the samples. If it closes first, the next one that may import them finishes. */
  #importer: WebSocket | undefined;

  constructor(id: string, system: SystemFolder, options: WorldOptions = {}) {
    this.id = id;
    this.#system = system;
    this.#samplePack = options.samplePack;
    this.#onChange = options.onChange;
    this.store = {
      User: (options.seats ?? ["gm", "player1", "player2"]).map(seatUser),
      Scene: [{ _id: "table".padEnd(16, "x"), name: "Table", active: true }],
      ...deepClone(options.store),
    };
    for (const [key, value] of Object.entries(options.settings ?? {})) {
      const others = (this.store.Setting ?? []).filter((setting) => setting.key !== key);
      this.store.Setting = [...others, { _id: randomID(), key, value: JSON.stringify(value) }];
    }
  }

  dump(): Store {
    return deepClone(this.store);
  }

  toSaved(): SavedWorld {
    return { samplePack: this.#samplePack, store: this.store };
  }

  tellSaveStatus(failure: SaveFailure | null): void {
    this.#broadcast({ kind: "saveStatus", failure });
  }

  /** Delays or fails writes until the returned function is called. */
  fault(fault: Fault): () => void {
    const step = obstacle(fault);
    this.#obstacles.add(step);
    return () => void this.#obstacles.delete(step);
  }

  async join(
    socket: WebSocket,
    seat: string | null,
    view: Pick<Welcome, "worldIds" | "generation" | "preview" | "saveFolder" | "saveFailure">,
  ): Promise<void> {
    const indexes = await this.#system.indexes();
    const users = this.store.User ?? [];
    const asked = users.find(({ _id }) => seat === null || _id === seatId(seat));
    if (!asked) throw new Error(`This world has no user "${seat ?? ""}"`);
    if (socket.readyState !== socket.OPEN) return;
    const awaitsSamples = this.#samplePack !== undefined && !this.#importer;
    // Only a GM may import the samples, and a player on the preview table cannot count on one coming.
    const isSeatBorrowed = view.preview && awaitsSamples && !isGM(asked);
    const user = isSeatBorrowed ? (users.find(isGM) ?? asked) : asked;
    if (!this.#activeIds().includes(user._id)) this.#broadcast({ kind: "presence", userId: user._id, active: true });
    this.#clients.set(socket, user);
    const samplePack = isGM(user) && awaitsSamples ? (this.#samplePack ?? null) : null;
    if (samplePack) this.#importer = socket;
    const { manifest } = this.#system;
    const place = { worldId: this.id, userId: user._id, activeUserIds: this.#activeIds(), store: this.store };
    post(socket, { kind: "welcome", welcome: { ...view, ...place, manifest, indexes, samplePack, isSeatBorrowed } });
    socket.on("message", (text: Buffer) => void this.#receive(socket, user, text.toString()));
    socket.on("close", () => {
      this.#clients.delete(socket);
      if (this.#importer === socket) this.#importer = undefined;
      if (!this.#activeIds().includes(user._id)) this.#broadcast({ kind: "presence", userId: user._id, active: false });
    });
  }

  #activeIds(): string[] {
    return [...this.#clients.values()].map(({ _id }) => _id);
  }

  #broadcast(message: Stamped, except?: WebSocket): void {
    for (const socket of this.#clients.keys()) if (socket !== except) post(socket, message);
  }

  async #receive(socket: WebSocket, user: Source, text: string): Promise<void> {
    let id = 0;
    try {
      const request = JSON.parse(text) as Request & Stamp;
      id = request.id;
      if (request.kind === "write" || request.kind === "emit") {
        this.traffic.push({ userId: user._id, bytes: Buffer.byteLength(text), trip: request.trip });
      }
      if (request.kind === "write") await this.#write(socket, user, request.operation, request);
      else post(socket, { kind: "reply", id, result: await this.#answer(socket, user, request) });
    } catch (error) {
      post(socket, { kind: "reply", id, error: messageOf(error) });
    }
  }

  async #answer(
    socket: WebSocket,
    user: Source,
    request: Exclude<Request, { kind: "write" }> & Stamp,
  ): Promise<unknown> {
    if (request.kind === "template") return this.#system.template(request.path);
    if (request.kind === "pack") return this.#system.pack(request.name);
    if (request.kind === "samplesImported") {
      this.#samplePack = undefined;
      this.#onChange?.(this);
      return undefined;
    }
    const { id, socket: enabled } = this.#system.manifest;
    const { channel, payload, trip } = request;
    if (!enabled || channel !== `system.${id}`) throw new Error(`The manifest opens no socket channel "${channel}"`);
    this.emits.push({ payload, userId: user._id });
    this.#broadcast({ kind: "emit", channel, payload, userId: user._id, trip }, socket);
    return undefined;
  }

  async #write(socket: WebSocket, user: Source, operation: Operation, { id, trip }: Stamp): Promise<void> {
    const write = { ...operation, userId: user._id };
    for (const step of this.#obstacles) await step(write);
    admit(this.store, this.#system.manifest, user, operation);
    applyOperation(this.store, operation);
    this.writes.push(write);
    this.#onChange?.(this);
    post(socket, { kind: "change", operation, userId: user._id, id, trip });
    this.#broadcast({ kind: "change", operation, userId: user._id, trip }, socket);
  }
}

export function post(socket: WebSocket, message: Stamped): void {
  if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
}
