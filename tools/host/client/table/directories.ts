import { ask } from "../applications/dialog.ts";
import { h, iconButton, labelled, select, valueOf } from "../base/dom.ts";
import { CONFIG, game } from "../base/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { DocumentCollection } from "../documents/collection.ts";
import type { Document } from "../documents/document.ts";
import { canvas, GRID_SIZE, type TokenDocument } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { openContextMenu } from "./context-menu.ts";
import { entryMenu } from "./directory-menus.ts";
import { tokenMenu } from "./fight-menus.ts";
import { t, type Word } from "./strings.ts";

export type Control = HTMLElement | false;

/** A draggable row whose name opens the document's sheet. */
export function row(type: string, { uuid, name, img }: Record<string, unknown>, ...controls: Control[]): HTMLElement {
  const ondragstart = (event: DragEvent): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  const onclick = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet?.render(true);
  const oncontextmenu = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    const entry = await fromUuid(uuid);
    if (entry && !entry.isEmbedded) openContextMenu(event, entryMenu(entry));
  };
  const picture = typeof img === "string" && h("img", { src: img, alt: "", draggable: "false", loading: "lazy" });
  const open = h("button", { type: "button", class: "entry-name", onclick }, picture, h("span", {}, String(name)));
  return h(
    "li",
    { class: "directory-item", draggable: "true", "data-uuid": String(uuid), ondragstart, oncontextmenu },
    open,
    ...controls,
  );
}

export const list = (rows: HTMLElement[]): HTMLElement =>
  rows.length ? h("ul", { class: "directory-list" }, ...rows) : h("p", { class: "table-hint" }, t("nothing"));

function directory<T extends Document>(
  collection: DocumentCollection<T>,
  create: Word,
  controls: (entry: T) => Control[],
): Control[] {
  const { isGM } = game.user;
  const rows = collection
    .filter((entry) => entry.visible)
    .map((entry) => {
      const remove = iconButton("trash", t("remove"), { onclick: () => entry.deleteDialog() });
      const { uuid, name, img } = entry;
      return row(entry.documentName, { uuid, name, img }, ...(isGM ? [...controls(entry), remove] : []));
    });
  const onclick = (): unknown => collection.documentClass.createDialog();
  const mayCreate = game.user.can(`${collection.documentName.toUpperCase()}_CREATE`);
  const button = mayCreate && h("button", { type: "button", "data-action": "createEntry", onclick }, t(create));
  return [h("div", { class: "header-actions" }, button), list(rows)];
}

export async function placeToken(actor: Actor, data: Record<string, unknown> = {}): Promise<Document | undefined> {
  const token = await actor.getTokenDocument(data);
  return CONFIG.Token.documentClass.create(token.toObject(), { parent: canvas.scene });
}

export async function addToCombat(tokens: TokenDocument[]): Promise<Document | undefined> {
  const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true }));
  const combatants = tokens.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

async function chooseOwner(actor: Actor): Promise<void> {
  const { players } = game.users;
  const choices = players.map(({ id, name }): [string, string] => [id, name]);
  const current = players.find((player) => actor.testUserPermission(player, "OWNER"))?.id;
  const answer = await ask(
    actor.name,
    labelled(t("owner"), select({ name: "id" }, [["", t("nobody")], ...choices], current)),
  );
  if (answer)
    await actor.update({ ownership: Object.fromEntries(players.map(({ id }) => [id, id === answer.id ? 3 : 0])) });
}

function tokenRow(token: TokenDocument): HTMLElement {
  const { object, combatant, hidden, name } = token;
  const toggle = (symbol: string, word: Word, pressed: boolean, onclick: () => unknown): HTMLElement =>
    iconButton(symbol, t(word), { "aria-pressed": String(pressed), "data-token-control": word, onclick });
  const pixels = GRID_SIZE / canvas.grid.distance;
  const onchange = (event: Event): unknown => token.update({ x: Number(valueOf(event)) * pixels });
  const labels = { "aria-label": t("metres"), "data-tooltip-text": t("metres") };
  const { isGM } = game.user;
  const element = row(
    "Actor",
    { uuid: token.actor?.uuid, name },
    h("input", { type: "number", step: "any", value: token.x / pixels, disabled: !token.isOwner, onchange, ...labels }),
    toggle("bullseye", "target", object.isTargeted, () =>
      object.setTarget(!object.isTargeted, { releaseOthers: false }),
    ),
    token.isOwner &&
      toggle("expand", "select", object.controlled, () => (object.controlled ? object.release() : object.control())),
    isGM && toggle("eye-slash", "hide", hidden, () => token.update({ hidden: !hidden })),
    isGM && toggle("shield-halved", "inCombat", !!combatant, () => combatant?.delete() ?? addToCombat([token])),
    isGM && iconButton("trash", t("remove"), { onclick: () => token.delete() }),
  );
  element.addEventListener("contextmenu", (event) => openContextMenu(event, tokenMenu(token)));
  return element;
}

export function actorsPanel(): Control[] {
  const tokens = canvas.scene?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
  const actors = directory(game.actors, "createActor", (actor) => [
    iconButton("user", t("owner"), { onclick: () => chooseOwner(actor) }),
    iconButton("link", t("placeLinked"), { onclick: () => placeToken(actor, { actorLink: true }) }),
    iconButton("clone", t("placeUnlinked"), { onclick: () => placeToken(actor, { actorLink: false }) }),
  ]);
  return [...actors, h("h2", {}, t("tokens")), h("div", { id: "tokens" }, list(tokens.map(tokenRow)))];
}

export const itemsPanel = (): Control[] => directory(game.items, "createItem", () => []);
