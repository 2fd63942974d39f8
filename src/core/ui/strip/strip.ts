/** The "À vous" strip: what this user must decide, in view whatever the sidebar shows. */
import { recentCardIds } from "../../data/chat-index.ts";
import { encounterOf, standingFighter } from "../../data/combats.ts";
import { rootOf } from "../../engine/cards/chain.ts";
import { rollInitiative } from "../../engine/play/turns.ts";
import { createQueue } from "../../engine/queue.ts";
import { t } from "../../engine/text.ts";
import { morph } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { render, templatesLoaded } from "../../foundry/templates.ts";
import { onWorldChange } from "../../foundry/watch.ts";
import { onCardChange, rootOfMessage } from "../chat/changes.ts";
import { onOfferClick } from "../chat/offer-click.ts";
import { client } from "../client.ts";
import { themeClasses } from "../theme.ts";
import { startAutoplay } from "./autoplay.ts";
import { currentEntries, type Entry, noteChain, stripContext } from "./context.ts";
import { bringForward, giveWayToWindows } from "./stacking.ts";

/** On joining, older cards are taken to have been left on purpose. Their buttons still work. */
const CARDS_READ_ON_JOINING = 100;
const SETTLE_MS = 20;

const strip = document.createElement("section");
const announcer = document.createElement("div");
const dismissed = new Set<string>();
const inTurn = createQueue();
let announced = new Set<string>();
let isFolded = false;

/** A new question is read out, and unfolds the strip in front of the windows. */
function announce(entries: readonly Entry[]): void {
  const own = entries.filter(({ awaitedFrom }) => !awaitedFrom);
  const fresh = own.filter(({ key }) => !announced.has(key));
  announced = new Set(own.map(({ key }) => key));
  if (own.length === 0) announcer.textContent = "";
  if (fresh.length === 0) return;
  isFolded = false;
  bringForward(strip);
  const sentences = fresh.map((entry) => ("context" in entry ? `${entry.text} (${entry.context})` : entry.text));
  announcer.textContent = t("QUATUOR.strip.announce", { text: sentences.join(" ") });
}

/** Over the hotbar, wherever the sidebar leaves that. */
function centreOnHotbar(): void {
  const hotbar = document.getElementById("hotbar")?.getBoundingClientRect();
  strip.style.setProperty("--q-strip-centre", hotbar?.width ? `${hotbar.left + hotbar.width / 2}px` : null);
}

/** The hotbar moves when the screen or the room around it changes size, as when a panel opens. */
function followHotbar(): void {
  window.addEventListener("resize", centreOnHotbar);
  const room = document.getElementById("hotbar")?.parentElement;
  if (room) new ResizeObserver(centreOnHotbar).observe(room);
}

async function draw(): Promise<void> {
  await templatesLoaded();
  const entries = (await currentEntries()).filter(({ key }) => !dismissed.has(key));
  announce(entries);
  const html = entries.length > 0 ? await render("core/strip", stripContext(entries, isFolded)) : "";
  strip.className = [...themeClasses(), "q-strip"].join(" ");
  strip.hidden = entries.length === 0;
  if (!strip.hidden) centreOnHotbar();
  morph(strip, `<section>${html}</section>`);
}

function refresh(): void {
  inTurn(draw).catch(console.error);
}

async function rollDueInitiative({ combat: combatId = "", fighter: id = "" }: DOMStringMap): Promise<void> {
  const combatant = game.combats.get(combatId)?.combatants.get(id);
  const fighter = combatant && standingFighter(client.world, combatant);
  if (fighter) await rollInitiative(client, fighter, encounterOf(combatant.parent), true);
}

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-do]");
  if (!button) {
    void onOfferClick(event);
    return;
  }
  const action = button.dataset.do;
  if (action === "fold") isFolded = !isFolded;
  if (action === "dismiss") dismissed.add(button.closest<HTMLElement>("[data-question]")?.dataset.question ?? "");
  if (action === "initiative" && event.detail <= 1) void attempt(() => rollDueInitiative(button.dataset));
  refresh();
}

export function showStrip(): void {
  const refreshSoon = foundry.utils.debounce(refresh, SETTLE_MS);
  strip.hidden = true;
  strip.ariaLabel = t("QUATUOR.strip.title");
  strip.addEventListener("click", onClick);
  followHotbar();
  announcer.className = "q-announcer";
  announcer.role = "status";
  document.body.append(strip, announcer);
  giveWayToWindows(strip);

  for (const id of recentCardIds(CARDS_READ_ON_JOINING)) noteChain(rootOf(client.world, id));
  onCardChange((message) => {
    noteChain(rootOfMessage(message));
    refreshSoon();
  });
  Hooks.on("createChatMessage", () => refreshSoon());
  onWorldChange(refresh);
  startAutoplay(refreshSoon);
  refresh();
}
