import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/table.ts";

/** The GM's hands on the Import window. It counts clicks, pastes and menu choices. */
export class ImportWindow {
  readonly root: Locator;
  gestures = 0;

  constructor(readonly gm: Seat) {
    this.root = gm.page.locator("#quatuor-import");
  }

  get rows(): Locator {
    return this.root.locator(".q-import-row");
  }
  get status(): Locator {
    return this.root.getByRole("status");
  }

  button(action: string, id?: string): Locator {
    return this.root.locator(`[data-do=${action}]${id ? `[data-id="${id}"]` : ""}`).first();
  }

  async click(target: Locator) {
    this.gestures += 1;
    await target.click();
  }

  async open(): Promise<this> {
    await this.click(this.gm.page.locator("#sidebar-tabs [data-tab=items]"));
    await this.click(this.gm.page.locator("#items .q-import-button"));
    await this.#settled();
    return this;
  }

  /** A click in the box, and a paste. */
  async paste(text: string) {
    this.gestures += 2;
    await this.root.locator("textarea").fill(text);
    await expect(this.root.locator(".q-import-source").first()).toBeVisible();
    await this.#settled();
  }

  /** One click to open the menu, and one to choose. */
  async choose(menu: string | Locator, option: string | { label: string }) {
    this.gestures += 2;
    await (typeof menu === "string" ? this.root.locator(`select[name=${menu}]`) : menu).selectOption(option);
    await this.#settled();
  }

  /** Presses a button that writes, and waits for the end of it. */
  async write(action: "confirm" | "undo" | "unlist", id?: string) {
    await this.click(this.button(action, id));
    await this.#settled();
  }

  async #settled() {
    await expect(this.root.locator(".q-import-body[aria-busy=false]")).toBeAttached();
  }
}
