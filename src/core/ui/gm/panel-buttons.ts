import type { GameModels } from "../../data/game.ts";
import { langRoot } from "../../data/registry.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import type { Client, ClockButton, Declared, GameDialogs } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { declareClock, postCard } from "../../engine/play/post.ts";
import { SYSTEM } from "../../engine/system.ts";
import { optionalText, t } from "../../engine/text.ts";
import type { JsonObject } from "../../rules/json.ts";
import { openLedger } from "../advancement/ledger-window.ts";
import { editPrices } from "../advancement/price-page.ts";
import { client as ownClient } from "../client.ts";
import { type DaysTable, passDays } from "../days/pass-days.ts";
import { editSharedGauges } from "../gauges/editing.ts";
import { editCoins } from "../goods/coin-dialogs.ts";
import { openImport } from "../import/on-demand.ts";
import { createNpc } from "../npcs/create.ts";
import { openParty } from "../party/open.ts";
import { gatherButton, gatherLoot, splitButtons, splitCoins } from "../party/spoils.ts";
import type { SheetButton } from "../sheets/views.ts";
import { declareAward, declareRest } from "./grant-dialogs.ts";
import { declareHazard } from "./hazard-dialog.ts";
import { editHouse } from "./house-page.ts";
import { presentParty } from "./party.ts";
import { declareRequest } from "./request-dialogs.ts";
import { importSamples, openGuide } from "./sample.ts";

interface PanelButton extends SheetButton {
  hint?: string;
  run(): Promise<unknown>;
}

async function postForGm(declare: (client: Client) => Declared): Promise<void> {
  await postCard(ownClient, undefined, await followWorld(ownClient, declare));
}

function postToParty(declare: (client: Client, party: ActorState[]) => Declared): Promise<void> {
  return postForGm((client) => declare(client, presentParty()));
}

function hazardButtons({ hazard }: GameModels): PanelButton[] {
  if (!hazard) return [];
  const run = (): Promise<void> => postForGm((client) => declareHazard(client, hazard));
  return [{ do: "hazard", icon: "fa-burst", label: "QUATUOR.hazard.title", hint: t("QUATUOR.hazard.hint"), run }];
}

function clockButtons(clock: readonly ClockButton[]): PanelButton[] {
  return clock.map((button) => ({
    do: `clock-${button.id}`,
    icon: button.icon,
    label: button.label,
    hint: t(button.hint),
    run: () => postToParty((client, party) => declareClock(client, button, party)),
  }));
}

function daysButton(played: GameModels): PanelButton {
  const table: DaysTable = {
    party: presentParty,
    save: (setting, rates) => game.settings.set(SYSTEM, setting, rates as unknown as JsonObject),
  };
  const run = (): Promise<unknown> => passDays(ownClient, played, table);
  return { do: "days", icon: "fa-calendar-days", label: "QUATUOR.days.title", hint: t("QUATUOR.days.hint"), run };
}

function partyButtons(played: GameModels): PanelButton[] {
  const restHint = optionalText(`${langRoot(played)}.restHint`);
  return [
    {
      do: "request",
      icon: "fa-dice",
      label: "QUATUOR.request.title",
      run: () => postToParty((client, party) => declareRequest(client, played, party)),
    },
    ...hazardButtons(played),
    {
      do: "rest",
      icon: "fa-bed",
      label: "QUATUOR.grant.rest.title",
      hint: t("QUATUOR.days.restHint"),
      run: () => postToParty((client, party) => declareRest(client, party, restHint)),
    },
    {
      do: "award",
      icon: "fa-star",
      label: "QUATUOR.grant.award.title",
      run: () => postToParty((client, party) => declareAward(client, party)),
    },
    { do: "ledger", icon: "fa-scroll", label: "QUATUOR.advance.ledger.title", run: openLedger },
  ];
}

function npcButtons(dialogs: GameDialogs): PanelButton[] {
  if (!dialogs.loadNpcs) return [];
  return [{ do: "npc", icon: "fa-user-plus", label: "QUATUOR.npc.title", hint: t("QUATUOR.npc.hint"), run: createNpc }];
}

function lootButtons(): PanelButton[] {
  return [
    {
      do: "party",
      icon: "fa-box-open",
      label: "QUATUOR.party.open",
      hint: t("QUATUOR.party.openHint"),
      run: openParty,
    },
    { ...gatherButton(), run: () => gatherLoot(ownClient) },
    ...splitButtons(ownClient.world).map((button) => ({ ...button, run: () => splitCoins(ownClient) })),
  ];
}

function priceButtons(played: GameModels): PanelButton[] {
  if (!played.advancement) return [];
  return [{ do: "prices", icon: "fa-tags", label: "QUATUOR.price.title", run: () => editPrices(played) }];
}

function worldButtons(played: GameModels): PanelButton[] {
  return [
    { do: "house", icon: "fa-scale-balanced", label: "QUATUOR.menu.house.name", run: () => editHouse(played) },
    {
      do: "coins",
      icon: "fa-coins",
      label: "QUATUOR.coins.title",
      hint: t("QUATUOR.coins.hint"),
      run: () => editCoins(ownClient, played),
    },
    {
      do: "gauges",
      icon: "fa-gauge-high",
      label: "QUATUOR.gauge.title",
      hint: t("QUATUOR.gauge.hint"),
      run: () => editSharedGauges(ownClient, played.id),
    },
    ...priceButtons(played),
    { do: "import", icon: "fa-file-import", label: "QUATUOR.menu.import.name", run: openImport },
  ];
}

function helpButtons(played: GameModels): PanelButton[] {
  return [
    { do: "sample", icon: "fa-users", label: "QUATUOR.welcome.sample", run: () => importSamples(played) },
    { do: "guide", icon: "fa-book", label: "QUATUOR.panel.guide", run: () => openGuide(played) },
  ];
}

/** What the GM does to the whole party or world, under translated titles. */
export async function panelButtons(played: GameModels): Promise<{ title: string; buttons: PanelButton[] }[]> {
  const dialogs = await played.loadUi();
  const groups = [
    { title: t("QUATUOR.panel.clock"), buttons: [...clockButtons(dialogs.clock), daysButton(played)] },
    { title: t("QUATUOR.panel.party"), buttons: partyButtons(played) },
    { title: t("QUATUOR.party.treasury"), buttons: lootButtons() },
    { title: t("QUATUOR.panel.world"), buttons: [...npcButtons(dialogs), ...worldButtons(played)] },
    { title: t("QUATUOR.panel.help"), buttons: helpButtons(played) },
  ];
  return groups.filter(({ buttons }) => buttons.length > 0);
}
