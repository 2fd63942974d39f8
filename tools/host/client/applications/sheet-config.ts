import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

interface Registration {
  documentName: string;
  Sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}
const registrations: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    Sheet: typeof ApplicationV2,
    options: Partial<Registration> = {},
  ): void {
    registrations.push({ ...options, documentName, Sheet });
  },
};

export function sheetClassOf({ documentName, type }: Document): typeof ApplicationV2 | undefined {
  const fitting = registrations.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.Sheet;
}
