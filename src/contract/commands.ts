import { actorModelOf } from "../core/data/actor-model.ts";
import { allGames } from "../core/data/registry.ts";
import { SHOWN_ITEM } from "../core/engine/common-cards/item.ts";
import { SYSTEM } from "../core/engine/system.ts";
import { listenFirst } from "../core/foundry/hooks.ts";
import type { Checks } from "./check.ts";
import { maker, NAME, type Probe, read, type Scratch, someType } from "./scratch.ts";

const BEFORE_DELETING = "_preDeleteOperation";

function shownItem(scratch: Scratch): Promise<Probe> {
  return scratch.message({
    type: SHOWN_ITEM.name,
    system: { data: { name: NAME, type: someType("items"), facts: ["fact"] } },
  });
}

/** What Foundry's own commands on messages, the tracker and compendia count on. Anyone may run them. */
export const COMMANDS: Checks = {
  async modulesFindTheCard(scratch) {
    const message = await shownItem(scratch);
    const hook = Hooks.on("renderChatMessageHTML", (_message, element) => {
      element.querySelector(".q-card")?.classList.add("probe");
    });
    const element = await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
    return [element.querySelector(".message-content .q-card.probe") !== null, true];
  },

  async hooksCanBeOvertaken(scratch) {
    const heard: string[] = [];
    const earlier = (): void => void heard.push("earlier");
    const later = (): void => void heard.push("later");
    const message = await scratch.message();
    Hooks.on("renderChatMessageHTML", earlier);
    listenFirst("renderChatMessageHTML", later);
    await message.renderHTML().finally(() => {
      for (const listener of [earlier, later]) Hooks.off("renderChatMessageHTML", listener);
    });
    return [heard.slice(0, 2), ["later", "earlier"]];
  },

  /** Without this step, a deleted card would pass for one that was never written, and be refunded. */
  async deletionsAreForeseen(scratch) {
    const message = await scratch.message();
    const Message = maker("ChatMessage");
    const original = Object.getOwnPropertyDescriptor(Message, BEFORE_DELETING);
    const before = Reflect.get(Message, BEFORE_DELETING) as (...args: unknown[]) => unknown;
    const seen: string[] = [];
    Reflect.set(Message, BEFORE_DELETING, (doomed: Probe[], ...rest: unknown[]) => {
      seen.push(...doomed.map(({ id }) => id));
      return before.call(Message, doomed, ...rest);
    });
    await scratch.remove(message).finally(() => {
      if (original) Object.defineProperty(Message, BEFORE_DELETING, original);
      else Reflect.deleteProperty(Message, BEFORE_DELETING);
    });
    return [seen, [message.id]];
  },

  trackerHasTokenActions() {
    const kinds = ["pingCombatant", "panToCombatant"].map((name) => typeof read(ui.combat, `options.actions.${name}`));
    return [kinds, ["function", "function"]];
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

  async actorCopiesDropTheLog(scratch) {
    const actor = (await scratch.actor()) as unknown as Actor;
    const history: object = { system: { log: { s0: [{ order: 1, receipt: { key: NAME } }] } } };
    await actor.update(history);
    const copy = await scratch.actor(actor.toObject());
    const sources = [actor.toObject(), read(copy, "_source"), actor.toCompendium()] as object[];
    return [sources.map((source) => JSON.stringify(read(source, "system")).includes(NAME)), [true, false, false]];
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
