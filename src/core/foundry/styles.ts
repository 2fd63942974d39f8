import { onDemand } from "../engine/on-demand.ts";
import { SYSTEM } from "../engine/system.ts";
import { WINDOW_STYLES } from "../engine/template-names.ts";

function linkWindowStyles(): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = `systems/${SYSTEM}/${WINDOW_STYLES}?version=${game.system.version}`;
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => {
      link.remove();
      reject(new Error(`${link.href} did not load`));
    });
    document.head.append(link);
  });
}

/** The styles of sheets and dialogs wait for the first window. */
export const windowStylesLoaded = onDemand(linkWindowStyles);
