import type { Data } from "../../shared/objects.ts";
import type { SchemaField } from "./containers.ts";
import { DataModel } from "./model.ts";

/** The overridable steps in the life of a document or of its `system` model. */
export class LivingModel extends DataModel {
  prepareBaseData(): void {
    // For subclasses.
  }
  prepareDerivedData(): void {
    // For subclasses.
  }
  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }
  _onDelete(_options: Data, _userId: string): void {
    // For subclasses.
  }
}

export class TypeDataModel extends LivingModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
}
