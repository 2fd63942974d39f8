import { IMPORT_LIMITS } from "../../engine/import/limits.ts";
import { Refusal } from "../../rules/refusal.ts";

const WORKBOOK = /\.(?:xls[xmb]?|f?ods|numbers)$/i;
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages)$/i;

/** The text of a dropped file. Anything but UTF-8 is refused with what to do, so that no accent is lost. */
export async function readFileText(file: File): Promise<string> {
  const { name } = file;
  if (WORKBOOK.test(name)) throw new Refusal("QUATUOR.importText.workbook", { name });
  if (DOCUMENT.test(name)) throw new Refusal("QUATUOR.importText.document", { name });
  if (file.size > IMPORT_LIMITS.bytes) {
    throw new Refusal("QUATUOR.importText.fileTooLarge", { name, max: IMPORT_LIMITS.bytes / 1_000_000 });
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("QUATUOR.importText.notUtf8", { name });
  }
}
