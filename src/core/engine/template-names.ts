/** The core's templates that only sheets and dialogs draw. */
const OF_WINDOWS = [
  "actor",
  "button",
  "control",
  "dialog",
  "effects",
  "entry",
  "favourites",
  "gauges",
  "guide",
  "icon-button",
  "input",
  "item",
  "item-form",
  "journal",
  "ledger-line",
  "list",
  "lists",
  "log",
  "notes",
  "party",
  "pool",
  "prose",
  "purse",
  "row",
  "score",
  "tag-picker",
  "star",
].map((file) => `core/${file}`);

/** Whether a template waits for the first window to open. */
export function isWindowTemplate(name: string): boolean {
  return OF_WINDOWS.includes(name);
}

/** Whether a template loads at start, for the chat, the strip and the tracker. Other folders load with their window. */
export function isStartTemplate(name: string): boolean {
  return name.startsWith("core/") && !isWindowTemplate(name);
}

/** The style sheet that waits for the first window, as its templates do. */
export const WINDOW_STYLES = "windows.css";
