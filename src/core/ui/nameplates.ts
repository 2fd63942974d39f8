import { numberedNameOf } from "../foundry/token-numbers.ts";
import { onWorldChange } from "../foundry/watch.ts";

/** The numbered name that each token had when its nameplate was last drawn. */
const drawnNames = new WeakMap<object, string>();

function numberNameplate(
  { document, nameplate }: foundry.canvas.placeables.Token,
  flags?: { refreshNameplate?: boolean },
): void {
  if (!flags?.refreshNameplate || !nameplate) return;
  const name = numberedNameOf(document);
  drawnNames.set(document, name);
  // A module may have put another name there, to keep this one from the players.
  if (nameplate.text === document.name) nameplate.text = name;
}

function refreshNameplates(): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    const { document, renderFlags } = token;
    const drawn = drawnNames.get(document) ?? document.name;
    if (drawn !== numberedNameOf(document)) renderFlags.set({ refreshNameplate: true });
  }
}

/** Shows on the map the numbers that rows and cards use. */
export function numberNameplates(): void {
  Hooks.on("refreshToken", numberNameplate);
  onWorldChange(refreshNameplates);
  refreshNameplates();
}
