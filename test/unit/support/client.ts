import { answerDialogNamed, dialogsOf } from "../../../src/core/data/game-dialogs.ts";
import type { ActorState, ItemState } from "../../../src/core/engine/actors/actor.ts";
import type { Dice } from "../../../src/core/engine/cards/dice.ts";
import { viewerOf } from "../../../src/core/engine/cards/viewer.ts";
import type { FormState } from "../../../src/core/engine/forms/form-state.ts";
import type { FormResult } from "../../../src/core/engine/forms/form.ts";
import type { MessageMode } from "../../../src/core/engine/forms/roll-options.ts";
import { isOfPlayedGame } from "../../../src/core/engine/game.ts";
import type { Client } from "../../../src/core/engine/play/client.ts";
import type { PostPlan } from "../../../src/core/engine/writes/plan-post.ts";
import type { MemoryWorld, SeatName } from "./world.ts";
import { carryOut, storeCard } from "./writer.ts";

/** The engine's Client with no browser behind it. */
export class MemoryClient implements Client {
  /** The faces that the next dice will show; they are drawn from `random` after that. */
  readonly queuedFaces: number[] = [];
  /** The UUIDs of the actors targeted. */
  targets: string[] = [];
  /** The UUIDs of the actors whose tokens are selected. */
  selected: string[] = [];
  mode: MessageMode = "public";
  /** Stands for the user in front of a dialog. */
  onDialog: (state: FormState<any>) => Promise<FormResult<any> | null> = async (state) => state.result();
  readonly dialogsOf = dialogsOf;
  readonly answerDialog = answerDialogNamed;

  constructor(
    readonly world: MemoryWorld,
    readonly userId: SeatName,
    private readonly random: () => number,
    private readonly catalogue: () => ItemState[],
  ) {}

  get user() {
    return this.world.user(this.userId)!;
  }

  get viewer() {
    return viewerOf(this.world, this.user, ({ id }) => this.isContentVisible(id));
  }

  /** Foundry's rule: a roll is kept from its own author when it is blind, and any other message never is. */
  isContentVisible(cardId: string): boolean {
    const message = this.world.message(cardId);
    if (!message) return false;
    const { whisper, blind, author, faces, stored } = message;
    if (whisper.length === 0 || whisper.includes(this.userId)) return true;
    if (faces.length === 0) return !stored.unseen && author?.id === this.userId;
    return author?.id === this.userId && !blind;
  }

  targetedActors(): ActorState[] {
    return this.targets.flatMap((uuid) => this.world.actor(uuid) ?? []);
  }

  nearbyActors(): ActorState[] {
    const documents = [...this.world.documents.values()];
    const placed = documents.filter(({ token }) => token);
    const unplaced = documents
      .filter((actor) => !actor.token && !placed.some(({ base }) => base === actor))
      .filter((actor) => actor.hasPlayerOwner || this.user.isGM);
    const actors = [...this.targetedActors(), ...[...placed, ...unplaced].map(({ system }) => system)];
    return actors.filter(({ type }) => isOfPlayedGame(this.world, type));
  }

  usualActors(): ActorState[] {
    return [...this.selected, this.user.character].flatMap((uuid) => this.world.actor(uuid) ?? []);
  }

  async catalogueOf() {
    return this.catalogue();
  }

  chosenMode() {
    return this.mode;
  }

  openDialog<Values extends object>(state: FormState<Values>) {
    return this.onDialog(state);
  }

  beforeRoll() {
    return true;
  }

  async roll({ count, sides, needsAnother }: Dice) {
    const faces: number[] = [];
    while (faces.length < count || needsAnother?.(faces)) {
      const face = this.queuedFaces.shift() ?? 1 + Math.floor(this.random() * sides);
      if (face > sides) throw new Error(`The queued face ${face} is not on a d${sides}`);
      faces.push(face);
    }
    return { faces, json: JSON.stringify(faces) };
  }

  afterPost() {}
  afterMove() {}

  newId() {
    return this.world.newId();
  }

  now() {
    return this.world.now();
  }

  async sendToWriter(request: object) {
    // Two clicks made together both leave before either is written, as they do over a socket.
    await new Promise((resolve) => setImmediate(resolve));
    carryOut(this.world, request, this.user);
  }

  async createCard(_request: object, { message }: PostPlan) {
    storeCard(this.world, message);
  }
}
