/** Keeps the keyboard's place as dialogs close and as cards and the tracker are drawn anew. */

const SCOPES = "[data-card], .q-tracker, .q-sheet, .q-item-sheet, .q-panel, .q-strip";
/** What one visits and comes back from. */
const PASSING = "[data-card], .q-strip";
/** Long enough for Foundry to put a new render in the page. */
const REDRAW_MS = 60;

let byKeyboard = false;
/** What had the focus last outside a dialog. */
let place: { element: HTMLElement; scope: HTMLElement } | undefined;
/** What had it last outside a card and the strip, which Escape goes back to. */
let origin: HTMLElement | undefined;
let awaitedCard = "";

function firstInSight(selector: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].find((copy) => copy.checkVisibility());
}

/** The card on screen, or the block that it is a part of. */
function cardElement(id: string): HTMLElement | undefined {
  const block = document.querySelector<HTMLElement>(`[data-card="${id}"]`)?.dataset.block;
  return firstInSight(block ? `[data-block="${block}"]` : `[data-card="${id}"]`);
}

/** The element itself if it is still there, else what has taken its place. */
function successorOf({ element, scope }: NonNullable<typeof place>): HTMLElement | null | undefined {
  if (element.isConnected && element.checkVisibility()) return element;
  if (scope.matches(".q-strip"))
    return firstInSight(".q-strip [data-offer]") ?? firstInSight(".q-strip button") ?? origin;
  if (scope.dataset.card) return cardElement(scope.dataset.card) ?? origin;
  if (!scope.matches(".q-tracker")) return scope.querySelector<HTMLElement>(".q-pane");
  const first = (selector: string): HTMLElement | null => document.querySelector(`.q-tracker ${selector}`);
  // After an attack, one more Enter must not end the next fighter's turn.
  if (element.closest(".q-attacks"))
    return first("[aria-current] .q-attack") ?? first("[aria-current] .q-link") ?? first(".q-link");
  const sameAction = first(`.q-primary[data-do="${element.dataset.do ?? ""}"]`);
  return sameAction ?? first(".q-primary") ?? first("[aria-current] button") ?? first("button");
}

function restoreFocus(): void {
  if (!byKeyboard || document.activeElement?.closest(".q-dialog")) return;
  const card = cardElement(awaitedCard);
  if (card) card.focus();
  else if (place && document.activeElement === document.body) successorOf(place)?.focus();
  if (card) awaitedCard = "";
}

/** Call after removing or replacing elements that may have had the focus. */
export function keepFocus(): void {
  if (byKeyboard) setTimeout(restoreFocus, REDRAW_MS);
}

/** Takes a keyboard user to the card that they have just posted, unless they are running a fight from the tracker or the strip. */
export function followCard(id: string): void {
  if (!place || place.scope.matches(".q-tracker, .q-strip")) return;
  awaitedCard = id;
  keepFocus();
}

export function trackFocus(): void {
  // Enter in a dialog that was opened with the mouse does not make a keyboard user.
  const onKey = ({ target }: Event): void => {
    awaitedCard = "";
    byKeyboard ||= (target as Element).closest(SCOPES) !== null;
  };
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("pointerdown", () => (byKeyboard = false), true);
  document.addEventListener("focusin", ({ target }) => {
    const element = target as HTMLElement;
    const scope = element.closest<HTMLElement>(SCOPES);
    if (element.closest(".q-dialog")) return;
    place = scope ? { element, scope } : undefined;
    if (scope && !scope.matches(PASSING)) origin = element;
  });
  // Foundry listens on the window, where Tab cycles tokens and Escape closes every sheet.
  document.body.addEventListener("keydown", (event) => {
    const scope = (event.target as Element).closest<HTMLElement>(SCOPES);
    const goesBack = event.key === "Escape" && scope?.matches(PASSING) === true && origin?.isConnected === true;
    if (goesBack) origin?.focus();
    if (goesBack || (scope && event.key === "Tab")) event.stopPropagation();
  });
}
