import { codeOf, messageOf } from "../shared/objects.ts";
import type { SaveFailure } from "../shared/protocol.ts";
import { readWorldFile, worldFile, writeWorldFile, type SavedWorld } from "./world-file.ts";

/** Long enough for the writes of one click to share a save. */
const SAVE_DELAY_MS = 200;
const RETRY_DELAY_MS = 2000;

interface Saveable {
  id: string;
  toSaved(): SavedWorld;
}

/** Keeps a folder of world files up to date, and tries a failed save again until it succeeds. */
export class Autosave {
  failure: SaveFailure | null = null;
  readonly #unsaved = new Set<Saveable>();
  #timer: NodeJS.Timeout | undefined;

  /** `onStatus` is told when saving starts to fail, and when it works again. */
  constructor(
    private readonly folder: string,
    private readonly systemVersion: string,
    private readonly onStatus: (failure: SaveFailure | null) => void,
  ) {}

  load(worldId: string): SavedWorld | undefined {
    return readWorldFile(worldFile(this.folder, worldId), this.systemVersion);
  }

  changed(world: Saveable): void {
    this.#unsaved.add(world);
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS).unref();
  }

  /** Synchronous, so that it can run as the process exits. Returns what could not be saved. */
  flush(): SaveFailure | null {
    clearTimeout(this.#timer);
    const failures = [...this.#unsaved].map((world) => this.#save(world));
    const failure = failures.find((each) => each !== null) ?? null;
    this.#timer = failure ? setTimeout(() => this.flush(), RETRY_DELAY_MS).unref() : undefined;
    const isNews = failure?.file !== this.failure?.file || failure?.code !== this.failure?.code;
    this.failure = failure;
    if (isNews) this.onStatus(failure);
    return failure;
  }

  #save(world: Saveable): SaveFailure | null {
    const file = worldFile(this.folder, world.id);
    try {
      writeWorldFile(file, this.systemVersion, world.toSaved());
      this.#unsaved.delete(world);
      return null;
    } catch (error) {
      return { file, code: codeOf(error) ?? messageOf(error) };
    }
  }
}
