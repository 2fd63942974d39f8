import { TextEditor } from "../applications/text-editor.ts";
import { h, icon, select, valueOf } from "../base/dom.ts";
import { Hooks } from "../base/hooks.ts";
import { game, session, ui } from "../base/state.ts";
import { switchTo } from "./preferences.ts";
import { t, type Word } from "./strings.ts";
import { worldName } from "./welcome.ts";

function switcher(word: Word, parameter: string, choices: [string, string][], chosen: unknown): HTMLElement {
  const onchange = (event: Event): void => switchTo(parameter, valueOf(event));
  return h("label", {}, h("span", {}, t(word)), select({ onchange }, choices, chosen));
}

export function topBar(): HTMLElement {
  const { manifest, worldIds, worldId, language, theme, generation } = session;
  const seats = game.users.map((user): [string, string] => [String(user._source.name), user.name]);
  const newTab = { href: location.href, target: "_blank", "aria-label": t("newTab"), "data-tooltip-text": t("newTab") };
  return h(
    "header",
    { id: "top-bar", class: "table-chrome" },
    h("h1", {}, manifest.title, " ", h("small", {}, t("title"))),
    switcher(
      "world",
      "world",
      worldIds.map((id) => [id, worldName(id)]),
      worldId,
    ),
    switcher("user", "user", seats, game.user._source.name),
    h("a", newTab, icon("arrow-up-right-from-square")),
    switcher(
      "language",
      "language",
      [
        ["fr", "Français"],
        ["en", "English"],
      ],
      language,
    ),
    switcher(
      "theme",
      "theme",
      [
        ["dark", t("dark")],
        ["light", t("light")],
      ],
      theme,
    ),
    switcher(
      "generation",
      "generation",
      [
        ["14", "v14"],
        ["13", "v13"],
      ],
      generation,
    ),
  );
}

export function hotbarSlots(): HTMLElement[] {
  return Array.from({ length: 10 }, (_slot, index) => {
    const slot = index + 1;
    const macro = game.macros.get(game.user.hotbar[slot]);
    const ondrop = (event: DragEvent): void => {
      event.preventDefault();
      Hooks.call("hotbarDrop", ui.hotbar, TextEditor.getDragEventData(event), slot);
    };
    const attributes = {
      type: "button",
      "data-slot": slot,
      "aria-label": macro?.name,
      "data-tooltip-text": macro?.name,
      onclick: (): unknown => macro?.execute(),
      ondragover: (event: Event): void => event.preventDefault(),
      ondrop,
    };
    return h("button", attributes, macro ? h("img", { src: macro.img, alt: "" }) : String(slot % 10));
  });
}
