/** Between a cell's plain text and a description's HTML. */
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: "\u00a0" };

export function escapeMarkup(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A paragraph for each line. Whatever looks like markup stays text. */
export function textToHtml(text: string): string {
  const lines = escapeMarkup(text)
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  return lines.map((line) => line && `<p>${line}</p>`).join("");
}

export function htmlToText(html: string): string {
  return html
    .replace(/<br\s*\/?>|<\/(?:p|li|h\d|div|tr)>/gi, "\n")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/\n+/g, "\n")
    .trim();
}
