import { type Block, blockOf } from "../../engine/blocks/block.ts";
import { displayExchange } from "../../engine/blocks/exchange-display.ts";
import { displayInitiative } from "../../engine/blocks/initiative-display.ts";
import type { ActorRef } from "../../engine/actors/actor.ts";
import { cardAsRead } from "../../engine/cards/as-read.ts";
import { displayCard } from "../../engine/cards/display.ts";
import { displayText, t } from "../../engine/text.ts";
import { render, templatesLoaded } from "../../foundry/templates.ts";
import { client } from "../client.ts";
import { portraitOf } from "../dialogs/portrait.ts";

/** What one message shows this client's user. */
export interface Drawing {
  html: string;
  /** The key of its block; blank when it stands alone. */
  block: string;
  /** A later message draws its block. */
  isMerged: boolean;
}

const PORTRAITS_SHOWN = 3;

/** The folds that the user has opened or closed, by block. Foundry rebuilds a message at each change. */
export const chosenFolds = new Map<string, boolean>();

/** A fighter who was hidden then has a key for a name, and no picture. */
function portraitsOf(fighters: readonly ActorRef[]): string[] {
  const known = fighters.filter(({ name }) => displayText(name) === name).slice(0, PORTRAITS_SHOWN);
  return known.map(({ uuid }) => portraitOf(uuid)).filter(Boolean);
}

function outcomeIcon(landed: boolean | undefined): string {
  if (landed === undefined) return "fa-circle-dot";
  return landed ? "fa-droplet" : "fa-shield-halved";
}

async function blockHtml(block: Block): Promise<string> {
  const { world, viewer } = client;
  const chosen = chosenFolds.get(block.key);
  if (block.kind === "initiative") {
    return render("core/initiative", { ...displayInitiative(world, block, viewer), isOpen: chosen });
  }
  const exchange = displayExchange(world, block, viewer);
  return render("core/exchange", {
    ...exchange,
    steps: await Promise.all(exchange.steps.map(withCleanText)),
    isOpen: chosen ?? exchange.isUnfolded,
    portraits: portraitsOf([exchange.attacker, ...exchange.targets]),
    outcomeIcon: outcomeIcon(exchange.outcome.landed),
  });
}

/** A card's author can write anything in its data, and the server cleans only `content`. */
async function withCleanText<Display extends { html?: string; description?: string }>(
  display: Display,
): Promise<Display> {
  const { implementation: TextEditor } = foundry.applications.ux.TextEditor;
  const { description } = display;
  const html = description ? await TextEditor.enrichHTML(description, { secrets: false }) : display.html;
  return { ...display, html: html && foundry.utils.cleanHTML(html) };
}

async function drawReadable(id: string, isPopout: boolean): Promise<Drawing | undefined> {
  const { world, viewer } = client;
  const block = blockOf(world, id, viewer);
  if (block) {
    const isMerged = block.cards.at(-1)?.id !== id;
    return { html: isMerged && !isPopout ? "" : await blockHtml(block), block: block.key, isMerged };
  }
  const card = cardAsRead(world, id);
  const html = card && (await render("core/card", await withCleanText(displayCard(world, card, viewer))));
  return html === undefined ? undefined : { html, block: "", isMerged: false };
}

/** A popout keeps showing its block once a later message has taken it over. */
export async function drawMessage(id: string, isPopout: boolean): Promise<Drawing> {
  await templatesLoaded();
  // One card that cannot be read must not take the whole log down.
  const drawing = await drawReadable(id, isPopout).catch(console.warn);
  if (drawing) return drawing;
  return { html: await render("core/card", { title: t("QUATUOR.card.unreadable") }), block: "", isMerged: false };
}

/** A block is in the name of its first card, whoever posted its last. */
export function nameBlocks(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const sender = element.querySelector(".message-sender");
    const block = sender && blockOf(client.world, message.id ?? "", client.viewer);
    if (block)
      sender.textContent = block.kind === "exchange" ? displayText(block.first.name) : t("QUATUOR.tracker.title");
  });
}
