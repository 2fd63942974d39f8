import { onEscape } from "../applications/application.ts";
import { h, iconButton } from "../base/dom.ts";
import { Hooks } from "../base/hooks.ts";
import { game, report, session, ui } from "../base/state.ts";
import { worldChanges } from "../documents/broadcasts.ts";
import type { ChatMessage } from "../documents/message.ts";
import { fromUuid } from "../documents/uuid.ts";
import { hotbarSlots, topBar } from "./bars.ts";
import { compendiumPanel } from "./compendia.ts";
import { actorsPanel, itemsPanel } from "./directories.ts";
import { settingsPanel } from "./settings-panel.ts";
import { t } from "./strings.ts";
import { showTooltips } from "./tooltips.ts";
import { welcomeContent } from "./welcome.ts";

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
  compendium: { build: compendiumPanel, shows: ["Compendium"], name: "CompendiumDirectory" },
  settings: { build: settingsPanel, shows: ["Setting"], name: "Settings" },
};

let shown: Tab = "chat";

export function refreshPanel(tab: Tab): void {
  const panel = PANELS[tab];
  const element = document.getElementById(tab);
  if (tab !== shown || !panel || !element) return;
  element.replaceChildren(...panel.build().filter((child) => child !== false));
  Hooks.callAll(`render${panel.name}`, { element }, element, {}, {});
}

/** The tracker has a column of its own, as when it is popped out in Foundry, for as long as there is a combat. */
function refreshTrackerColumn(): void {
  const column = document.getElementById("tracker-column");
  if (column) column.hidden = shown !== "combat" && game.combats.size === 0;
}

/** Puts the tracker over the windows, until one of them is opened or clicked. */
function raiseTracker(): void {
  const windows = [...document.querySelectorAll<HTMLElement>("body > .application")];
  const topLayer = Math.max(0, ...windows.map(({ style }) => Number(style.zIndex)));
  document.getElementById("tracker-column")?.style.setProperty("z-index", String(topLayer + 1));
}

export function showTab(tab: Tab): void {
  shown = tab;
  const shownPane = tab === "combat" ? "chat" : tab;
  for (const pane of document.querySelectorAll<HTMLElement>("#sidebar > [data-pane]"))
    pane.hidden = pane.dataset.pane !== shownPane;
  for (const button of document.querySelectorAll<HTMLElement>("#sidebar-tabs > button")) {
    button.ariaPressed = String(button.dataset.tab === tab);
  }
  if (tab === "combat") raiseTracker();
  refreshTrackerColumn();
  refreshPanel(tab);
}

function trackerColumn(): HTMLElement {
  const attributes = { id: "tracker-column", "aria-label": t("combat"), onpointerdown: raiseTracker };
  return h("aside", attributes, h("section", { id: "combat" }));
}

function sidebar(): HTMLElement {
  const tabs = Object.keys(TABS) as Tab[];
  const buttons = tabs.map((tab) => iconButton(TABS[tab], t(tab), { "data-tab": tab, onclick: () => showTab(tab) }));
  const contentOf = (tab: Tab): HTMLElement =>
    tab === "chat" ? ui.chat.element : h("section", { id: tab, class: "table-panel" });
  const panes = tabs.filter((tab) => tab !== "combat").map((tab) => h("div", { "data-pane": tab }, contentOf(tab)));
  const nav = h("nav", { id: "sidebar-tabs", "aria-label": t("sidebar") }, ...buttons);
  return h("aside", { id: "sidebar", "aria-label": t("sidebar") }, nav, ...panes);
}

async function openLink({ target }: Event): Promise<void> {
  const link = (target as Element).closest<HTMLElement>("a[data-link]");
  await (await fromUuid(link?.dataset.uuid))?.sheet?.render(true);
}

export async function layOutTable(): Promise<void> {
  const hotbar = h("nav", { id: "hotbar", "aria-label": t("hotbar") }, ...hotbarSlots());
  const welcome = h("div", { class: "table-welcome" }, ...welcomeContent());
  const board = h("main", { id: "board" }, welcome, hotbar);
  document.title = `${session.manifest.title} · ${t("title")}`;
  const table = h("div", { id: "interface" }, topBar(), board, trackerColumn(), sidebar());
  document.body.append(table, ui.notifications.element);
  showTooltips();
  showTab("chat");

  for (const [tab, { shows }] of Object.entries(PANELS)) {
    for (const kind of shows) worldChanges.addEventListener(kind, () => refreshPanel(tab as Tab));
  }
  worldChanges.addEventListener("Combat", refreshTrackerColumn);
  for (const hook of ["targetToken", "controlToken"]) Hooks.on(hook, () => refreshPanel("actors"));
  // Foundry floats a new card beside a hidden chat log. Here one's own card brings the log forward instead.
  Hooks.on("createChatMessage", ({ isAuthor }: ChatMessage) => {
    if (isAuthor && shown === "actors") showTab("chat");
  });
  worldChanges.addEventListener("User", () => hotbar.replaceChildren(...hotbarSlots()));
  for (const kind of session.preview ? ["Actor", "User"] : []) {
    worldChanges.addEventListener(kind, () => welcome.replaceChildren(...welcomeContent()));
  }
  document.addEventListener("keydown", onEscape);
  document.addEventListener("click", (event) => void openLink(event));
  await Promise.all([ui.chat.render(), ui.combat.render(true).catch(report)]);
}
