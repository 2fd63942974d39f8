import { actorModelOf } from "../core/data/actor-model.ts";
import { allGames } from "../core/data/registry.ts";
import { SHOWN_ITEM } from "../core/engine/common-cards/item.ts";
import { SYSTEM } from "../core/engine/system.ts";
import type { Checks } from "./check.ts";
import { NAME, type Probe, read, type Scratch, someType } from "./scratch.ts";

function shownItem(scratch: Scratch): Promise<Probe> {
  return scratch.message({
    type: SHOWN_ITEM.name,
    system: { data: { name: NAME, type: someType("items"), facts: ["fact"] } },
  });
}

/** What Foundry's own commands on messages and compendia count on. Anyone may run them. */
export const COMMANDS: Checks = {
  async modulesFindTheCard(scratch) {
    const message = await shownItem(scratch);
    const hook = Hooks.on("renderChatMessageHTML", (_message, element) => {
      element.querySelector(".q-card")?.classList.add("probe");
    });
    const element = await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
    return [element.querySelector(".message-content .q-card.probe") !== null, true];
  },

  async cardsPopOutAndExport(scratch) {
    const message = (await shownItem(scratch)) as unknown as ChatMessage;
    return [
      [
        message.getFlag("core", "canPopout"),
        read(message, "_source.flags.core.canPopout"),
        message.export().includes("fact"),
      ],
      [true, undefined, true],
    ];
  },

  async compendiumActorsAreKnown() {
    const pack = game.packs.get(`${SYSTEM}.${allGames()[0]?.id ?? ""}-actors`);
    const [actor = {}] = (await pack?.getDocuments()) ?? [];
    return [
      [read(actor, "pack"), String(read(actor, "uuid")).split(".")[0]],
      [pack?.collection, "Compendium"],
    ];
  },
};

/** The same for actors and macros, which takes a GM's rights. */
export const GM_COMMANDS: Checks = {
  async formulasReadShortNames(scratch) {
    const actor = (await scratch.actor()) as unknown as Actor;
    const [score] = actorModelOf(actor)?.scoreValues() ?? [];
    const roll = await new Roll(`@${score?.ref ?? ""}`, actor.getRollData()).evaluate({ allowInteractive: false });
    return [roll.total, score?.value];
  },

  async macrosSeeTheClick(scratch) {
    const macro = (await scratch.create("Macro", {
      name: NAME,
      type: "script",
      command: "return event?.shiftKey;",
    })) as unknown as Macro;
    const button = document.createElement("button");
    let seen: unknown;
    button.addEventListener("click", () => {
      seen = macro.execute();
    });
    button.dispatchEvent(new MouseEvent("click", { shiftKey: true }));
    return [await seen, true];
  },
};
