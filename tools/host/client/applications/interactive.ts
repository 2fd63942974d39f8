import type { Data } from "../../shared/objects.ts";
import { game, report } from "../base/state.ts";
import { FormDataExtended } from "./form-data.ts";
import type { AppOptions } from "./options.ts";

interface TabGroup {
  tabs: (Data & { id: string })[];
  initial?: string;
  labelPrefix?: string;
}

/** The part of ApplicationV2 that answers clicks, tabs and forms. */
export abstract class Interactive extends EventTarget {
  static TABS: Record<string, TabGroup> = {};
  declare options: AppOptions;
  tabGroups: Record<string, string | undefined> = {};

  abstract get element(): HTMLElement;
  abstract close(options?: Data): Promise<unknown>;

  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : null;
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const { action = "", tab, group } = target?.dataset ?? {};
    const entry = this.options.actions[action];
    if (!target || action === "toggleControls") return;
    // Foundry keeps `close`, `tab` and `toggleControls` for itself, whatever `actions` says.
    if (action === "close") this.close().catch(report);
    else if (action === "tab") this.changeTab(tab ?? "", group ?? "");
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    }
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {
    // For subclasses.
  }

  _onChangeForm(config: AppOptions["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: AppOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      report(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(): Promise<unknown> {
    const { form, options } = this;
    if (!form || !options.form.handler) throw new Error("This application has no top-level form to submit");
    return await options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  _getTabsConfig(group: string): TabGroup | undefined {
    return (this.constructor as typeof Interactive).TABS[group];
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab): [string, Data] => {
      const active = this.tabGroups[group] === tab.id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, label, cssClass: active ? "active" : "" }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
}
