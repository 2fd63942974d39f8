import type { Phrase } from "../../rules/refusal.ts";
import type { Part } from "../../rules/sum.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { Control } from "./controls.ts";
import type { MessageMode } from "./roll-options.ts";

/** What an attack may come to against one target, given its best defence. Only for a user who may know its scores. */
export interface Forecast {
  /** The target's name, or the zone aimed at. */
  label: string;
  /** The exact chance, from 0 to 1, that the blow lands through the defence. */
  hit: number;
  /** What it most likely does then, in the game's words. */
  wound: string;
  /** Among forecasts that compare choices, such as zones: it is not the one declared. */
  isAlternative?: boolean;
}

/** What a declaration comes to, shown as it is typed. All is translated but the labels of parts. */
export interface Preview {
  /** The dice, such as "3d12". */
  dice?: string;
  parts?: Part[];
  target?: { label: string; value: number; parts?: Part[] } | undefined;
  /** The chance of success from 0 to 1; leave it out when it is secret or means nothing. */
  odds?: number | undefined;
  /** Other odds side by side: with Aspect, of each NR, at each degree. */
  ladder?: { label: string; odds: number }[];
  /** Lines of a stat block. */
  facts?: { label: string; text: string }[];
  forecasts?: Forecast[];
  notes?: string[];
}

/** A way to end the dialog other than its main button. */
export interface Alternative {
  id: string;
  label: string;
  blocked?: string | undefined;
  /** It ignores the values, so it stays open while they are refused. */
  always?: boolean;
}

/** A dialog, declared. `controls` and `preview` are called again at each keystroke. */
export interface Form<Values extends object> {
  title: string;
  /** A sentence above the inputs. */
  text?: string;
  initial: Values;
  controls(values: Values, targets: ActorRef[]): (Control | false | undefined)[];
  /** Throws a Refusal for a declaration that is forbidden; the dialog shows it and will not go on. */
  preview?(values: Values, targets: ActorRef[]): Preview;
  /** The same for a form with nothing to preview. A refusal's word `input` names the input at fault. */
  check?(values: Values, targets: ActorRef[]): unknown;
  /** Warnings that do not stop the roll, such as a missing skill. Pass the result's on to the card. */
  notices?(values: Values, targets: ActorRef[]): Phrase[];
  /** The values that follow from others for as long as the user leaves them alone. */
  defaults?(values: Values): Partial<Values>;
  alternatives?(values: Values, targets: ActorRef[]): Alternative[];
  /** The main button's key; "Roll" when there is a preview, else "Confirm". */
  submit?: string;
  /** A page of settings: a wide window, which names each fault beside its input. */
  isPage?: boolean;
  /** Adds the choice of who sees the card, always or for some values. */
  asksMode?: boolean | ((values: Values) => boolean);
  /** Adds the choice of targets other than this actor, starting from the user's targeted tokens. */
  aimedBy?: { uuid: string } | undefined;
}

export interface FormResult<Values> {
  values: Values;
  targets: ActorRef[];
  /** Undefined unless the form asks for it. */
  mode: MessageMode | undefined;
  notices: Phrase[];
  /** The alternative picked; blank for the main button. */
  alternative: string;
}
