import { h, icon } from "../base/dom.ts";
import { game, session } from "../base/state.ts";
import { switchTo } from "./preferences.ts";
import { say } from "./preview-words.ts";
import { t } from "./strings.ts";

/** A game's world has the game's id, and takes its texts from the system. */
function gameText(worldId: string, key: string): string | undefined {
  const path = `${worldId.toUpperCase()}.${key}`;
  return game.i18n.has(path) ? game.i18n.localize(path) : undefined;
}

export const worldName = (id: string): string => (id === "empty" ? t("emptyWorld") : (gameText(id, "name") ?? id));

function gameButton(id: string): HTMLElement {
  const attributes = {
    type: "button",
    "aria-current": id === session.worldId && "true",
    onclick: (): void => switchTo("world", id),
  };
  return h("button", attributes, h("b", {}, worldName(id)), h("small", {}, gameText(id, "pitch")));
}

function startButtons(): HTMLElement {
  const owned = game.actors.filter((actor) => actor.isOwner && actor.hasPlayerOwner);
  // A character that a player has made comes before the sample that they were dealt.
  const character = game.user.isGM ? owned[0] : owned.at(-1);
  const open = (): unknown => character?.sheet?.render(true);
  const create = (): unknown => game.actors.documentClass.createDialog();
  return h(
    "div",
    { class: "welcome-start" },
    character &&
      h("button", { type: "button", class: "welcome-main", onclick: open }, say("open", { name: character.name })),
    h("button", { type: "button", onclick: create }, say("create")),
  );
}

function tips(): HTMLElement {
  const tip = (symbol: string, text: string): HTMLElement => h("li", {}, icon(symbol), h("span", {}, text));
  return h(
    "ul",
    { class: "welcome-tips" },
    tip("dice-d20", say("tipRoll")),
    tip("shield-halved", say(game.user.isGM ? "tipFight" : "tipTarget")),
    tip("users", say("tipUsers")),
    tip("image", say("tipPortrait")),
    tip("file-export", say("tipExport")),
  );
}

/** What stands where Foundry has its map. */
export function welcomeContent(): HTMLElement[] {
  const heading = [h("strong", {}, t("title")), h("p", {}, say("about"))];
  if (!session.preview) return heading;
  const games = session.worldIds.filter((id) => id !== "empty").map(gameButton);
  const { saveFolder: folder } = session;
  return [
    ...heading,
    h("div", { class: "welcome-games", role: "group", "aria-label": say("games") }, ...games),
    startButtons(),
    tips(),
    h("small", {}, folder ? say("savedIn", { folder }) : say("notKept")),
  ];
}
