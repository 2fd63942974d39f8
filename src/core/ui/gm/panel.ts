import type { ActorModel } from "../../data/actor-model.ts";
import { playedGame, requirePlayedGame } from "../../data/registry.ts";
import type { Pool } from "../../engine/actors/actor.ts";
import { t } from "../../engine/text.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { morphParts } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { clamp } from "../../rules/sum.ts";
import { client } from "../client.ts";
import { CORE_ACTIONS } from "../sheets/actions.ts";
import { poolView } from "../sheets/pool-view.ts";
import { statusIcons } from "../statuses.ts";
import { themeClasses } from "../theme.ts";
import { panelButtons } from "./panel-buttons.ts";
import { isPresent, party, setPresent } from "./party.ts";
import { welcome } from "./welcome.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const NAME_WIDTH = 290;
const POOL_WIDTH = 104;
const FEWEST_POOLS = 5;
const MOST_POOLS = 7;

function poolsOf(model: ActorModel): Pool[] {
  return model.pools().filter(({ max, value, occasional }) => value !== 0 || (max !== 0 && !occasional));
}

/** Wide enough for each character's pools to sit on one line. */
function panelWidth(): number {
  const pools = Math.max(...party().map((model) => poolsOf(model).length));
  return NAME_WIDTH + POOL_WIDTH * clamp(pools, FEWEST_POOLS, MOST_POOLS);
}

function memberOf(model: ActorModel): object {
  const { parent: actor } = model;
  return {
    id: actor.id,
    name: actor.name,
    img: actor.img,
    present: isPresent(actor),
    presence: t("QUATUOR.panel.present", { name: actor.name }),
    experience: t("QUATUOR.panel.experience", { amount: model.experienceLeft }),
    statuses: statusIcons(actor),
    pools: poolsOf(model).map((pool) => poolView(pool, true)),
  };
}

/** The party at a glance, and what the GM does to all of it at once. */
class QuatuorPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "quatuor-panel",
    tag: "form",
    window: { title: "QUATUOR.menu.panel.name", resizable: true },
    form: { handler: (): Promise<void> => Promise.resolve() },
    actions: { run: QuatuorPanel.#onRun },
  };

  static override PARTS = { body: { template: templatePath("gm/panel") } };

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await windowTemplatesLoaded("gm");
    const groups = await panelButtons(requirePlayedGame());
    const context = { groups, members: party().map(memberOf), tabs: {} };
    return context;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!morphParts(content, parts)) super._replaceHTML(parts, content, options as never);
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    const { name, checked } = event.target as HTMLInputElement;
    const actor = game.actors.get(name);
    if (actor) void attempt(() => setPresent(actor, checked));
  }

  static async #onRun(this: QuatuorPanel, event: MouseEvent, button: HTMLElement): Promise<void> {
    const { dataset: data } = button;
    const id = button.closest<HTMLElement>("[data-member]")?.dataset.member;
    const member = party().find(({ parent }) => parent.id === id);
    if (event.detail > 1 && !("repeats" in data)) return;
    await attempt(async () => {
      if (!member) {
        const groups = await panelButtons(requirePlayedGame());
        const buttons = groups.flatMap((group) => group.buttons);
        return buttons.find((candidate) => candidate.do === data.do)?.run();
      }
      if (data.do === "open") return openSheet(member.parent);
      return CORE_ACTIONS[data.do ?? ""]?.(member, { client, data, item: undefined, skipDialog: false });
    });
  }
}

let panel: QuatuorPanel | undefined;

export async function openPanel(): Promise<void> {
  if (!playedGame()) return welcome();
  panel ??= new QuatuorPanel({ classes: [...themeClasses(), "q-panel"], position: { width: panelWidth() } });
  await panel.render({ force: true });
}

export function refreshPanel(): void {
  if (panel?.rendered) void panel.render();
}

/** The panel wears the game's colours, so a change of game takes a new one. */
export function dropPanel(): void {
  void panel?.close();
  panel = undefined;
}
