import { deepClone, isPlain, type Data } from "../../shared/objects.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position } from "./frame.ts";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentClasses: string[];
    controls: Data[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: {
    handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
    submitOnChange: boolean;
    closeOnSubmit: boolean;
  };
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

/** A class and its ancestors, the class first. */
export function lineage(Class: object): { name: string; DEFAULT_OPTIONS?: Data }[] {
  const parent = Object.getPrototypeOf(Class) as object;
  return parent === Function.prototype ? [Class as { name: string }] : [Class as { name: string }, ...lineage(parent)];
}

/** Objects merge and arrays add up, as in ApplicationV2. */
export function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const present = target[key];
    if (Array.isArray(present) && Array.isArray(value))
      target[key] = [...new Set([...(present as unknown[]), ...(value as unknown[])])];
    else target[key] = isPlain(present) && isPlain(value) ? mergeOptions(present, value) : deepClone(value);
  }
  return target;
}
