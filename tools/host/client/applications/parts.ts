import type { Data } from "../../shared/objects.ts";
import { h, withHTML } from "../base/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./handlebars.ts";
import type { RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
}

/** Swaps a part for its new element, keeping scroll positions and the focus of a control with an id or a name. */
function swap(prior: Element, next: HTMLElement, part: Part): void {
  const at = (root: Element, selector: string): Element | null => (selector ? root.querySelector(selector) : root);
  const scrolls = (part.scrollable ?? []).map((selector) => ({ selector, top: at(prior, selector)?.scrollTop ?? 0 }));
  const focused = prior.querySelector(":focus");
  const name = focused?.getAttribute("name");
  prior.replaceWith(next);
  for (const { selector, top } of scrolls) at(next, selector)?.scrollTo({ top });
  if (focused?.id) document.getElementById(focused.id)?.focus();
  else if (name) next.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #configured: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }
    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#configured = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#configured);
    }
    _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }
    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {
      // For subclasses.
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#configured[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        await loadTemplates(part.templates ?? []);
        const box = withHTML(
          h("div"),
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && box.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = part.root ? box : (box.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const part = this.#configured[id];
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (part?.root) content.replaceChildren(...element.children);
        else if (prior && part) swap(prior, element, part);
        else content.append(element);
        this._attachPartListeners(id, (this.#parts[id] = part?.root ? content : element), options);
      }
    }
  };
}
