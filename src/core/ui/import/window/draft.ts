import { type GameModels, skillTypeOf } from "../../../data/game.ts";
import { readFileText } from "../../../data/import/file-text.ts";
import type { ImportContext } from "../../../engine/import/context.ts";
import type { Pause } from "../../../engine/import/pause.ts";
import type { ImportPlan } from "../../../engine/import/write/plan-import.ts";
import { isReadable, type Row } from "../../../engine/import/write/plan.ts";
import { type Phrase, phrase, Refusal, refuseIf } from "../../../rules/refusal.ts";
import {
  type Destination,
  destinationsOf,
  EVERY_CHARACTER,
  NEW_PACK,
  newPackDestination,
  WORLD,
} from "../destinations.ts";
import { summaryOf, write } from "../history.ts";
import { planFor } from "../planning.ts";
import { contextOf, type Reading, readSources, type Source } from "../reading.ts";

/** Thrown to abandon a reading that a newer one has replaced. */
class Outdated extends Error {}

export interface Preview {
  plan: ImportPlan;
  destination: Destination;
  /** Why it cannot be written there. */
  obstacle?: Phrase;
}

function firstLineOf(text: string): string {
  return text.split("\n", 1).join("");
}

/** Another sub-type has other fields, so the columns are matched afresh. */
export function chooseType(source: Source, type: string): void {
  source.type = type;
  source.chosen = {};
}

/** A field is read from one column, so the one that had it lets go. */
export function chooseColumn(source: Source, column: number, field: string): void {
  const others = Object.entries(source.chosen).filter(([, chosen]) => field === "" || chosen !== field);
  source.chosen = { ...Object.fromEntries(others), [column]: field };
}

/** An import in the making: what the GM has given and chosen, and what it would come to. */
export class ImportDraft {
  readonly paste: Source = { file: "", text: "", type: "", chosen: {} };
  packLabel = "";
  readings: Reading[] = [];
  preview: Preview | undefined;
  /** Why there is no preview. */
  refusal: Phrase | undefined;
  /** The preview is not yet that of what is typed. */
  isOutdated = false;
  #files: Source[] = [];
  /** Blank until the GM picks one. */
  #pickedPlace = "";
  #needsReading = false;
  #version = 0;
  #context: ImportContext | undefined;

  constructor(readonly played: GameModels) {}

  get sources(): Source[] {
    return this.paste.text.trim() === "" ? this.#files : [this.paste, ...this.#files];
  }

  get rows(): Row[] {
    return this.readings.flatMap(({ rows }) => rows);
  }

  /** Skills go to every character unless the GM says otherwise, and all else to the world. */
  get place(): string {
    const rows = this.rows.filter(isReadable);
    const areSkills = rows.length > 0 && rows.every(({ source }) => source.type === skillTypeOf(this.played));
    return this.#pickedPlace || (areSkills ? EVERY_CHARACTER : WORLD);
  }

  get canConfirm(): boolean {
    const { preview, isOutdated } = this;
    return !isOutdated && !!preview && !preview.obstacle && preview.plan.writes.some(({ swaps }) => swaps.length > 0);
  }

  setPaste(text: string): void {
    // A new first line is another table, to which the choices made for the last one do not apply.
    if (firstLineOf(text) !== firstLineOf(this.paste.text)) this.paste.chosen = {};
    if (text.trim() === "") this.paste.type = "";
    this.paste.text = text;
    this.touch();
  }

  /** A file takes the place of an earlier one of its name. One that cannot be read stops no other: its refusal is given. */
  async addFiles(files: readonly File[]): Promise<Refusal[]> {
    const refusals: Refusal[] = [];
    const added: Source[] = [];
    for (const file of files) {
      try {
        added.push({ file: file.name, text: await readFileText(file), type: "", chosen: {} });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
    const others = this.#files.filter(({ file }) => !files.some(({ name }) => name === file));
    this.#files = [...others, ...added];
    return refusals;
  }

  removeFile(source: Source | undefined): void {
    this.#files = this.#files.filter((file) => file !== source);
  }

  pickPlace(id: string): void {
    this.#pickedPlace = id;
    this.isOutdated = true;
  }

  namePack(label: string): void {
    this.packLabel = label;
    this.isOutdated = true;
  }

  /** What the world knows. It is kept, since a large world takes a while to gather. */
  async context(): Promise<ImportContext> {
    this.#context ??= await contextOf(this.played);
    return this.#context;
  }

  forgetWorld(): void {
    this.#context = undefined;
  }

  /** The texts, or the way to read them, have changed. */
  touch(): void {
    this.isOutdated = true;
    this.#needsReading = true;
    this.#version += 1;
  }

  /** Brings the preview up to date. It gives way to a later call, or to more typing. */
  async refresh(): Promise<void> {
    this.#version += 1;
    const version = this.#version;
    const requireLatest = (): void => {
      if (version !== this.#version) throw new Outdated();
    };
    async function pause(): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve));
      requireLatest();
    }
    try {
      if (this.#needsReading) {
        const readings = await readSources(this.played, await this.context(), this.sources, pause);
        await pause();
        this.readings = readings;
        this.#needsReading = false;
      }
      const preview = await this.#previewNow(pause);
      requireLatest();
      this.#settle(preview, undefined);
    } catch (error) {
      if (error instanceof Outdated || version !== this.#version) return;
      if (this.#needsReading) this.readings = [];
      this.#settle(undefined, error instanceof Refusal ? error : phrase("QUATUOR.refuse.failed"));
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Writes it, planned again from the world as it is now. Gives a warning, if there is one. */
  async confirm(): Promise<string | undefined> {
    const { plan, destination, obstacle } = await this.#previewNow();
    refuseIf(obstacle);
    const warning = await write(summaryOf(destination.label, plan), plan.writes);
    // A text that was not taken whole stays, so that the GM can mend it.
    const lacking = new Set(plan.rows.filter(({ fate }) => fate === "leftOut").map(({ row }) => row));
    const isTaken = ({ rows, refusal, remarks }: Reading): boolean =>
      !warning && !refusal && isReadable({ remarks }) && !rows.some((row) => lacking.has(row));
    const taken = this.readings.filter(isTaken).map(({ source }) => source);
    if (taken.includes(this.paste)) Object.assign(this.paste, { text: "", type: "", chosen: {} });
    this.#files = this.#files.filter((file) => !taken.includes(file));
    if (this.#pickedPlace === NEW_PACK) this.#pickedPlace = destination.id;
    if (this.#pickedPlace === EVERY_CHARACTER) this.#pickedPlace = "";
    this.packLabel = "";
    return warning;
  }

  #settle(preview: Preview | undefined, refusal: Phrase | undefined): void {
    this.preview = preview;
    this.refusal = refusal;
    this.isOutdated = false;
  }

  #destination(): Omit<Preview, "plan"> {
    if (this.place === NEW_PACK) return this.#newPack();
    const destination = destinationsOf(this.played).find(({ id }) => id === this.place);
    if (!destination) {
      // It was deleted, or its import was undone.
      this.#pickedPlace = "";
      return this.#destination();
    }
    const locked = phrase("QUATUOR.importWindow.refuse.locked", { name: destination.label });
    return { destination, ...(destination.isLocked && { obstacle: locked }) };
  }

  #newPack(): Omit<Preview, "plan"> {
    const type = this.rows.find(isReadable)?.source.type ?? "";
    try {
      return { destination: newPackDestination(this.played, this.packLabel, type) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The rows are still shown, as any new compendium would take them.
      return { destination: newPackDestination(this.played, foundry.utils.randomID(), type), obstacle: error };
    }
  }

  async #previewNow(pause?: Pause): Promise<Preview> {
    const place = this.#destination();
    return { ...place, plan: await planFor(this.played, place.destination, this.rows, pause) };
  }
}
