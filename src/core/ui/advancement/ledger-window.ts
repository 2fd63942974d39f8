import { REFUND_EXPERIENCE } from "../../engine/actors/common-commands.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { requireActor } from "../../engine/world.ts";
import { morphParts } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { onWorldChange } from "../../foundry/watch.ts";
import { client } from "../client.ts";
import { party } from "../gm/party.ts";
import { themeClasses, wearPlayedTheme } from "../theme.ts";
import { ledgerOf, totalsOf } from "./ledger.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** With nobody picked, what the whole party has spent; else all of that character's lines, gains included. */
function ledgerContext(pickedUuid: string): object {
  const members = party();
  const picked = members.find(({ uuid }) => uuid === pickedUuid);
  const lines = (picked ? [picked] : members).flatMap((member) =>
    ledgerOf(client.world, member).map((line) => ({ ...line, uuid: member.uuid, buyer: picked ? "" : member.name })),
  );
  return {
    members: members.map((member) => ({
      uuid: member.uuid,
      name: member.name,
      isPicked: member === picked,
      ...totalsOf(member),
    })),
    title: picked?.name ?? "QUATUOR.advance.ledger.purchases",
    lines: picked ? lines : lines.filter(({ isGain }) => !isGain).sort((first, second) => second.time - first.time),
  };
}

/** Who bought what, for the GM. */
class QuatuorLedger extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "quatuor-ledger",
    window: { title: "QUATUOR.advance.ledger.title", resizable: true },
    position: { width: 560, height: 560 },
    actions: { pick: QuatuorLedger.#onPick, run: QuatuorLedger.#onRefund },
  };

  static override PARTS = { body: { template: templatePath("advancement/ledger") } };

  #picked = "";

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await windowTemplatesLoaded("advancement");
    return { ...ledgerContext(this.#picked), tabs: {} };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    wearPlayedTheme(this.element);
    if (!morphParts(content, parts)) super._replaceHTML(parts, content, options as never);
  }

  static async #onPick(this: QuatuorLedger, _event: Event, { dataset: { uuid = "" } }: HTMLElement): Promise<void> {
    this.#picked = this.#picked === uuid ? "" : uuid;
    await this.render();
  }

  static async #onRefund(this: QuatuorLedger, event: MouseEvent, button: HTMLElement): Promise<void> {
    // The next line slides under the pointer, and a double click would refund it too.
    if (event.detail > 1) return;
    const { uuid = "", id = "" } = button.dataset;
    await attempt(() => sendCommand(client, requireActor(client.world, uuid), REFUND_EXPERIENCE, { id }));
  }
}

let ledger: QuatuorLedger | undefined;

export async function openLedger(): Promise<void> {
  if (!ledger) {
    ledger = new QuatuorLedger({ classes: [...themeClasses(), "q-ledger"] });
    onWorldChange(() => {
      if (ledger?.rendered) void ledger.render();
    });
  }
  await ledger.render({ force: true });
}
