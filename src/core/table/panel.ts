import type { Draft } from "../cards/types.ts";
import type { ActorModel, Pool } from "../data/actor-model.ts";
import { statusesOf } from "../documents/conditions.ts";
import { attempt, t } from "../foundry/i18n.ts";
import { openSheet } from "../foundry/lookups.ts";
import { morphParts } from "../foundry/morph.ts";
import { templatePath, templatesLoaded } from "../foundry/templates.ts";
import type { Game } from "../game.ts";
import { post } from "../play.ts";
import { activeGame, langRoot, requireGame, themeClasses } from "../registry.ts";
import { clamp } from "../rules/sum.ts";
import { editHouse } from "../settings/house-page.ts";
import { CORE_ACTIONS } from "../sheets/actions.ts";
import { poolView } from "../sheets/tools.ts";
import type { SheetButton } from "../sheets/types.ts";
import { declareAward, declareRest } from "./party-cards.ts";
import { isPresent, party, presentParty, setPresent } from "./party.ts";
import { declareRequest } from "./request-card.ts";
import { importSamples, openGuide } from "./sample.ts";
import { editSkillList } from "./skill-list.ts";
import { welcome } from "./welcome.ts";
import { wordsIfAny } from "./words.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Command extends SheetButton {
  group: "clock" | "party" | "world";
  hint?: string;
  run(): Promise<unknown>;
}

function commandsOf(played: Game): Command[] {
  const command = (group: Command["group"], id: string, icon: string, label: string, run: Command["run"]): Command => ({
    group,
    do: id,
    icon,
    label,
    run,
  });
  const toParty = (draft: (present: Actor[]) => Draft | null | Promise<Draft | null>) => async (): Promise<unknown> =>
    post(undefined, await draft(presentParty()));
  const rest = toParty((present) => declareRest(present, wordsIfAny(`${langRoot(played)}.restHint`)));
  const request = toParty((present) => declareRequest(played, present));
  return [
    ...played.clock.map((button) => {
      const run = toParty((present) => button.draft(present));
      return { ...command("clock", `clock-${button.id}`, button.icon, button.label, run), hint: t(button.hint) };
    }),
    command("party", "request", "fa-dice", "QUATUOR.request.title", request),
    command("party", "rest", "fa-bed", "QUATUOR.grant.rest.title", rest),
    command("party", "award", "fa-star", "QUATUOR.grant.award.title", toParty(declareAward)),
    command("world", "house", "fa-scale-balanced", "QUATUOR.menu.house.name", () => editHouse(played)),
    command("world", "skills", "fa-list", "QUATUOR.menu.skills.name", () => editSkillList(played)),
    command("world", "sample", "fa-users", "QUATUOR.welcome.sample", () => importSamples(played)),
    command("world", "guide", "fa-book", "QUATUOR.panel.guide", () => openGuide(played)),
  ];
}

function poolsOf(model: ActorModel): Pool[] {
  return model.pools().filter(({ max, value, occasional }) => value !== 0 || (max !== 0 && !occasional));
}

/** Wide enough for each character's pools to sit on one line. */
function panelWidth(): number {
  const [NAME, POOL, FEWEST, MOST] = [290, 104, 5, 7];
  return NAME + POOL * clamp(Math.max(...party().map((model) => poolsOf(model).length)), FEWEST, MOST);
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
    statuses: statusesOf(actor),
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

  static override PARTS = { body: { template: templatePath("table/panel") } };

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await templatesLoaded();
    const commands = commandsOf(requireGame());
    const groups = (["clock", "party", "world"] as const)
      .map((group) => ({
        title: t(`QUATUOR.panel.${group}`),
        buttons: commands.filter((each) => each.group === group),
      }))
      .filter(({ buttons }) => buttons.length > 0);
    return Object.assign({ tabs: {} }, { groups, members: party().map(memberOf) });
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
    if (event.detail > 1 && data.do !== "step") return;
    await attempt(() => {
      if (!member)
        return commandsOf(requireGame())
          .find((command) => command.do === data.do)
          ?.run();
      if (data.do === "open") return openSheet(member.parent);
      return CORE_ACTIONS[data.do ?? ""]?.(member, { data, item: undefined, skipDialog: false });
    });
  }
}

let panel: QuatuorPanel | undefined;

export async function openPanel(): Promise<void> {
  if (!game.user.isGM) return;
  if (!activeGame()) return welcome();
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
