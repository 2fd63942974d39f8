import "./styles/index.css";
import { messageOf } from "../shared/objects.ts";
import { connect, listen } from "./base/connection.ts";
import { h } from "./base/dom.ts";
import { Hooks } from "./base/hooks.ts";
import { CONFIG, game, report, session, strict, ui } from "./base/state.ts";
import { createConfig, keyStatusEffects } from "./config.ts";
import { receiveChange } from "./documents/broadcasts.ts";
import { pings } from "./documents/scene.ts";
import { loadWorld, startGame } from "./game.ts";
import { exposeGlobals } from "./globals.ts";
import { showSaveStatus, showServerLost } from "./table/alert-bar.ts";
import { ChatLog } from "./table/chat.ts";
import { offerDataCommandsOnSheets } from "./table/data-commands.ts";
import { addToCombat, placeToken } from "./table/directories.ts";
import { layOutTable, refreshPanel, showTab } from "./table/layout.ts";
import { Notifications } from "./table/notifications.ts";
import { acceptPortraits } from "./table/portraits.ts";
import { chosen, chosenLanguage, pinWorld, remembered } from "./table/preferences.ts";
import { say } from "./table/preview-words.ts";
import { importSamples } from "./table/samples.ts";
import { coreTranslations } from "./table/strings.ts";

const notifications = new Notifications();

async function join(): Promise<void> {
  const language = chosenLanguage();
  const theme = chosen("theme") === "light" ? "light" : "dark";
  Object.assign(session, { language, theme, dice: [] });
  document.documentElement.lang = language;
  const query = new URLSearchParams(location.search);
  query.set("lastWorld", remembered("world") ?? "");
  const welcome = await connect(query, showServerLost);
  const generation =
    ({ 13: 13, 14: 14 } as Record<string, number>)[query.get("generation") ?? ""] ?? welcome.generation;
  Object.assign(session, welcome, { generation });
  document.body.className = `vtt game system-${welcome.manifest.id} theme-${theme}`;
}

/** The comforts that Foundry lacks, and that no test of the system may count on. */
function startPreview(): void {
  pinWorld(session.worldId);
  acceptPortraits();
  offerDataCommandsOnSheets();
  if (session.saveFailure) showSaveStatus(session.saveFailure);
}

/** Loads the styles and scripts that the manifest names. */
async function loadSystem(): Promise<void> {
  const { id, styles = [], esmodules = [] } = session.manifest;
  const imports = styles.map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("/systems/${id}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  const styled = new Promise((done) =>
    document.head.append(h("style", { onload: done, onerror: done }, imports.join("\n"))),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ `${location.origin}/systems/${id}/${path}`);
  await styled;
}

function presence(userId: string, active: boolean): void {
  session.activeUserIds = [...session.activeUserIds.filter((id) => id !== userId), ...(active ? [userId] : [])];
  Hooks.callAll("userConnected", game.users.get(userId), active);
}

async function start(): Promise<void> {
  await join();
  Object.assign(CONFIG, createConfig());
  keyStatusEffects(CONFIG);
  exposeGlobals();
  await loadSystem();
  startGame();
  Hooks.callAll("init");
  await game.i18n.initialize(coreTranslations());
  Hooks.callAll("i18nInit");
  loadWorld();
  Hooks.callAll("setup");
  Object.assign(ui, {
    notifications,
    chat: strict("ui.chat", new ChatLog()),
    combat: new CONFIG.ui.combat(),
    hotbar: strict("ui.hotbar", { locked: false }),
    sidebar: strict("ui.sidebar", { changeTab: showTab }),
    compendium: strict("ui.compendium", { render: () => refreshPanel("compendium") }),
  });
  if (session.preview) startPreview();
  await layOutTable();
  listen({ change: receiveChange, presence, saveStatus: showSaveStatus });
  game.ready = true;
  Hooks.callAll("ready");
  if (session.samplePack) await importSamples(session.samplePack);
  if (session.isSeatBorrowed) {
    location.reload();
    return;
  }
  if (session.samplePack || session.preview) showTab("actors");
  // The controls that browser tests use.
  const controls = { dice: session.dice, notifications: notifications.history, placeToken, addToCombat, pings };
  Object.assign(globalThis, { previewTable: controls });
  document.body.dataset.state = "ready";
}

start().catch((error: unknown) => {
  report(error);
  document.body.dataset.state = "failed";
  const home = h("a", { href: "/" }, say("home"));
  document.body.append(h("p", { class: "notification error" }, messageOf(error)), h("p", {}, home));
});
