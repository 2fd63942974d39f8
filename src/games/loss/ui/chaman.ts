/** A chaman's Talents are on no sheet until they are asked for. */
import { itemModelOf, packContents } from "../../../core/data/index.ts";
import { type Client, findSkill } from "../../../core/engine/index.ts";
import { type SheetButton, takeItems } from "../../../core/ui/index.ts";
import type { LossActorModel } from "../data/actor.ts";
import { CHAMAN_TALENTS } from "../data/talents.ts";

function lackedTalents({ skills }: LossActorModel): string[] {
  return CHAMAN_TALENTS.filter((slug) => !findSkill(skills, slug));
}

export function chamanButtons(actor: LossActorModel): SheetButton[] {
  return lackedTalents(actor).length > 0 ? [{ do: "addChamanTalents", label: "LOSS.chaman.add", icon: "fa-paw" }] : [];
}

export async function addChamanTalents(client: Client, actor: LossActorModel): Promise<void> {
  const lacked = lackedTalents(actor);
  const compendium = (await packContents<Item>("loss", "items")).flatMap((item) => itemModelOf(item) ?? []);
  const talents = compendium.filter(({ slug }) => lacked.includes(slug));
  await takeItems(client, actor, talents);
}
