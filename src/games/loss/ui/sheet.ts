import { declareAndPost, sendCommand } from "../../../core/engine/index.ts";
import type { Sheet, Tab } from "../../../core/ui/index.ts";
import { DENY_DEATH, UNBANK } from "../cards/commands.ts";
import type { LossActorModel } from "../data/actor.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { bankRaises } from "./bank-dialog.ts";
import { addChamanTalents } from "./chaman.ts";
import { declareOpposition } from "./declare.ts";
import { guide } from "./guide.ts";
import { majorHeader, minionHeader } from "./header.ts";
import { chantTab, combatTab, hasStory, hasUnlearntTalents, minionTab, npcTab, storyTab, talentsTab } from "./tabs.ts";

const actions: Sheet<LossActorModel>["actions"] = {
  async oppose(actor, { client, skipDialog }) {
    await declareAndPost(client, actor, (live, opener) =>
      declareOpposition(live, opener, { stake: "", bidding: false }, { skipDialog }),
    );
  },
  denyDeath: (actor, { client }) => sendCommand(client, actor, DENY_DEATH, {}),
  addChamanTalents: (actor, { client }) => addChamanTalents(client, actor),
  bank: (actor, { client }) => bankRaises(client, actor),
  unbank: (actor, { client, data }) => sendCommand(client, actor, UNBANK, { id: data.id ?? "" }),
};

const TALENTS_TAB = { id: "talents", template: "loss/talents", context: talentsTab };
const CHANT_TAB: Tab<MajorActorModel> = {
  id: "chant",
  label: "LOSS.chant.title",
  template: "loss/chant",
  isShown: (actor, { editing }) => editing || actor.isChanteur,
  fitsWindow: true,
  context: chantTab,
};
const STORY_TAB = {
  id: "journal",
  label: "LOSS.tab.story",
  template: "loss/story",
  holdsHistory: true,
  context: storyTab,
};

export const npcSheet: Sheet<MajorActorModel> = {
  actions,
  header: { template: "loss/header", context: majorHeader },
  tabs: [
    { id: "combat", label: "QUATUOR.tab.main", template: "loss/npc", holdsEffects: true, context: npcTab },
    {
      ...TALENTS_TAB,
      label: "LOSS.sheet.talents",
      isShown: (actor, tools) => tools.editing || hasUnlearntTalents(actor, tools),
    },
    CHANT_TAB,
    { ...STORY_TAB, isShown: (actor, { editing }) => editing || hasStory(actor) },
  ],
};

export const characterSheet: Sheet<MajorActorModel> = {
  ...npcSheet,
  tabs: [
    { ...TALENTS_TAB, label: "QUATUOR.tab.main" },
    {
      id: "combat",
      label: "QUATUOR.tab.combat",
      template: "loss/combat",
      holdsEffects: true,
      fitsWindow: true,
      context: combatTab,
    },
    CHANT_TAB,
    STORY_TAB,
  ],
  guide,
};

export const minionSheet: Sheet<LossActorModel> = {
  actions,
  header: { template: "loss/header", context: minionHeader },
  tabs: [{ id: "combat", label: "QUATUOR.tab.main", template: "loss/minion", holdsEffects: true, context: minionTab }],
};
