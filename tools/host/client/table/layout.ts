import { onEscape } from "../applications/application.ts";
import { h, iconButton } from "../base/dom.ts";
import { Hooks } from "../base/hooks.ts";
import { report, session, ui } from "../base/state.ts";
import { worldChanges } from "../documents/broadcasts.ts";
import type { ChatMessage } from "../documents/message.ts";
import { fromUuid } from "../documents/uuid.ts";
import { hotbarSlots, topBar } from "./bars.ts";
import { actorsPanel, compendiumPanel, itemsPanel } from "./directories.ts";
import { settingsPanel } from "./settings-panel.ts";
import { t } from "./strings.ts";
import { showTooltips } from "./tooltips.ts";

const TABS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  compendium: "book-atlas",
  settings: "gears",
};
type Tab = keyof typeof TABS;

/** The panels that are simply rebuilt, the kinds of document that they show, and their names in hooks. */
const PANELS: Partial<Record<Tab, { build: () => (HTMLElement | false)[]; shows: string[]; name: string }>> = {
  actors: { build: actorsPanel, shows: ["Actor", "Scene", "Combat"], name: "ActorDirectory" },
  items: { build: itemsPanel, shows: ["Item"], name: "ItemDirectory" },
  compendium: { build: compendiumPanel, shows: [], name: "CompendiumDirectory" },
  settings: { build: settingsPanel, shows: ["Setting"], name: "Settings" },
};

let shown: Tab = "chat";

export function refreshPanel(tab: Tab): void {
  const [panel, element] = [PANELS[tab], document.getElementById(tab)];
  if (tab !== shown || !panel || !element) return;
  element.replaceChildren(...panel.build().filter((child) => child !== false));
  Hooks.callAll(`render${panel.name}`, { element }, element, {}, {});
}

export function showTab(tab: Tab): void {
  shown = tab;
  for (const pane of document.querySelectorAll<HTMLElement>("#sidebar > [data-pane]"))
    pane.hidden = pane.dataset.pane !== tab;
  for (const button of document.querySelectorAll<HTMLElement>("#sidebar-tabs > button")) {
    button.ariaPressed = String(button.dataset.tab === tab);
  }
  refreshPanel(tab);
}

function sidebar(): HTMLElement {
  const tabs = Object.keys(TABS) as Tab[];
  const buttons = tabs.map((tab) => iconButton(TABS[tab], t(tab), { "data-tab": tab, onclick: () => showTab(tab) }));
  const panes = tabs.map((tab) =>
    h("div", { "data-pane": tab }, tab === "chat" ? ui.chat.element : h("section", { id: tab, class: "table-panel" })),
  );
  const nav = h("nav", { id: "sidebar-tabs", "aria-label": t("sidebar") }, ...buttons);
  return h("aside", { id: "sidebar", "aria-label": t("sidebar") }, nav, ...panes);
}

async function openLink({ target }: Event): Promise<void> {
  const link = (target as Element).closest<HTMLElement>("a[data-link]");
  await (await fromUuid(link?.dataset.uuid))?.sheet?.render(true);
}

export async function layOutTable(): Promise<void> {
  const hotbar = h("nav", { id: "hotbar", "aria-label": t("hotbar") }, ...hotbarSlots());
  const welcome = h("div", { class: "table-welcome" }, h("strong", {}, t("title")), h("p", {}, t("about")));
  const board = h("main", { id: "board" }, welcome, hotbar);
  document.title = `${session.manifest.title} · ${t("title")}`;
  document.body.append(h("div", { id: "interface" }, topBar(), board, sidebar()), ui.notifications.element);
  showTooltips();
  showTab("chat");

  for (const [tab, { shows }] of Object.entries(PANELS)) {
    for (const kind of shows) worldChanges.addEventListener(kind, () => refreshPanel(tab as Tab));
  }
  for (const hook of ["targetToken", "controlToken"]) Hooks.on(hook, () => refreshPanel("actors"));
  // Foundry floats a new card beside a hidden chat log. Here one's own card brings the log forward instead.
  Hooks.on("createChatMessage", ({ isAuthor }: ChatMessage) => {
    if (isAuthor && shown === "actors") showTab("chat");
  });
  worldChanges.addEventListener("User", () => hotbar.replaceChildren(...hotbarSlots()));
  document.addEventListener("keydown", onEscape);
  document.addEventListener("click", (event) => void openLink(event));
  await Promise.all([ui.chat.render(), ui.combat.render(true).catch(report)]);
}
