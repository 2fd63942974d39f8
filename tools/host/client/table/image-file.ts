import { h } from "../base/dom.ts";
import { report, ui } from "../base/state.ts";
import { escapeHTML } from "../base/utils.ts";
import { say } from "./preview-words.ts";

const MOST_MEGABYTES = 10;
/** Enough for a portrait or a token, and small enough to be stored in the document. */
const LONGEST_SIDE = 512;
const FILE_TYPES = "image/png,image/jpeg,image/webp,image/gif,image/avif";

function toDataUrl(image: ImageBitmap): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = h("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.85);
}

/** The picture as a data URL, which a save and an export both carry. Tells the user when the file will not do. */
export async function readImageFile(file: File): Promise<string | undefined> {
  const isTooLarge = file.size > MOST_MEGABYTES * 1024 * 1024;
  const image = isTooLarge ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (image) return toDataUrl(image);
  const refusal = say(isTooLarge ? "imageTooLarge" : "notAnImage", { name: file.name, most: MOST_MEGABYTES });
  ui.notifications.error(escapeHTML(refusal));
  return undefined;
}

/** Opens the browser's own file chooser. */
export function chooseImageFile(onChosen: (dataUrl: string) => unknown): void {
  const input = h("input", { type: "file", accept: FILE_TYPES });
  const read = async (): Promise<void> => {
    const file = input.files?.[0];
    const dataUrl = file && (await readImageFile(file));
    if (dataUrl) await onChosen(dataUrl);
  };
  input.addEventListener("change", () => void read().catch(report));
  input.click();
}
