import type { ActorModel } from "../../data/actor-model.ts";
import { gameOf } from "../../data/registry.ts";
import { render } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { sheetContext } from "./context.ts";
import { Editor } from "./editor.ts";
import type { Sheet } from "./types.ts";

/** Prints every tab of a sheet. The print styles hide the rest of the page while the copy is in it. */
export async function printSheet(model: ActorModel, sheet: Sheet<ActorModel>): Promise<void> {
  const state = { tab: "", step: 0, editing: false, search: "", unfolded: new Map<string, string>() };
  const context = await sheetContext(model, sheet, state, new Editor(model.parent, false), true);
  const copy = document.createElement("div");
  copy.classList.add(...themeClasses(gameOf(model.parent.type)), "q-sheet", "q-print");
  copy.innerHTML = await render("core/actor", context);
  document.querySelector(".q-print")?.remove();
  document.body.append(copy);
  window.addEventListener("afterprint", () => copy.remove(), { once: true });
  window.print();
}
