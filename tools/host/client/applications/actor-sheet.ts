import type { Data } from "../../shared/objects.ts";
import { Hooks } from "../base/hooks.ts";
import { Item, type Actor } from "../documents/actor.ts";
import { getDocumentClass } from "../documents/collection.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.options.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const [canDrag, canDrop] = [this._canDragStart(), this._canDragDrop()];
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = canDrag;
      element.ondragstart = (event): void => {
        if (canDrag) this._onDragStart(event);
        event.stopPropagation();
      };
    }
    this.element.ondragover = (event): void => event.preventDefault();
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (canDrop) void this._onDrop(event);
    };
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }
  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.type !== "string") return undefined;
    return this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }
  _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    if (document instanceof Item) return this._onDropItem(event, document);
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    return document.documentName === "Actor" ? this._onDropActor(event, document) : Promise.resolve(null);
  }
  _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return Promise.resolve(null);
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }
  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (this.actor.uuid === item.parent?.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }

  /** Sorts among the rows that share a parent element with the row dropped on. */
  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!row?.parentElement || !target || target === item) return undefined;
    const order = [...row.parentElement.children]
      .flatMap((sibling) => this.actor.items.get((sibling as HTMLElement).dataset.itemId) ?? [])
      .filter((sibling) => sibling !== item)
      .sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
