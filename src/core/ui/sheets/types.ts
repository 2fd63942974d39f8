import type { ActorModel } from "../../data/actor-model.ts";
import type { Client } from "../../engine/play/client.ts";
import type { AdvancementView } from "../advancement/types.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import type { SheetTools } from "./tools.ts";
import type { ListView, SheetButton } from "./views.ts";

/** One step of guided creation, translated. Its counters and warnings never block. */
export interface GuideStep {
  title: string;
  text: string;
  controls?: ControlView[];
  /** From `joinSteps`. */
  parts?: Pick<GuideStep, "title" | "text" | "controls">[];
  lists?: ListView[];
  /** More for this step, drawn above its lists by one of the game's templates. */
  panel?: { template: string; context(): Promise<object> };
  counters?: { label: string; value: number; max?: number | undefined }[];
  warnings?: string[];
  buttons?: SheetButton[];
}

export interface Tab<Model> {
  id: string;
  label: string;
  /** A path under `templates/`, such as "loss/talents". With none, the tab shows its context's `lists`. */
  template?: string;
  /** Its template draws `q/core/effects`, whose rows the core adds. With no such tab, they go on the last one. */
  holdsEffects?: boolean;
  /**
   * Its template draws `q/core/notes` and `q/core/log`, whose contents the core adds. It then takes the place of the
   * core's last tab, and should have its id, "journal".
   */
  holdsHistory?: boolean;
  /** It may hold little, so the window is no taller than it needs. */
  fitsWindow?: boolean;
  /** The template of a first tab draws `q/core/favourites` itself. Otherwise they head that tab. */
  placesFavourites?: boolean;
  /** For a tab that not every actor needs. */
  isShown?(model: Model, tools: SheetTools): boolean;
  context(model: Model, tools: SheetTools): object;
}

/** What was clicked: the button's `data-*`, and the item of its row. */
export interface Click {
  client: Client;
  data: DOMStringMap;
  item: Item | undefined;
  skipDialog: boolean;
}

/** A game's sheet for one kind of actor. The core adds the portrait, name, experience, notes and history. */
export interface Sheet<Model extends ActorModel> {
  /** Drawn beside the portrait, under the name, on every tab. */
  header: { template: string; context(model: Model, tools: SheetTools): object };
  tabs: Tab<Model>[];
  /** On a character's sheet, in a game that has `advancement`. */
  advancement?: AdvancementView;
  guide?(model: Model, tools: SheetTools): GuideStep[];
  /** Run by `<button type="button" data-action="run" data-do="name">`, for the actor's owners only. */
  actions?: Record<string, { run(model: Model, click: Click): unknown }["run"]>;
  dropActor?(model: Model, dropped: Actor, client: Client): Promise<unknown>;
}
