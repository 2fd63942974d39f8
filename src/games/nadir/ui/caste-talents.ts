/** A Caste's Talents: listed on its own sheet, and offered on the sheets of those who belong to it. */
import { itemModelOf, packContents } from "../../../core/data/index.ts";
import { type Client, compareNames, onDemand, refTo, t } from "../../../core/engine/index.ts";
import { editItem } from "../../../core/foundry/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { itemEffectTexts, type ItemPanel, type SheetTools, takeItems } from "../../../core/ui/index.ts";
import { isHeld, talentsOf } from "../cards/castes.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { CasteModel, worldItemsOf } from "../data/caste.ts";
import { TalentModel } from "../data/gifts.ts";

/** Foundry redraws a sheet for its own document alone, and these also show the world's items. */
function redrawOnWorldItems(): void {
  function redraw(changed: Item): void {
    if (changed.actor) return;
    for (const app of foundry.applications.instances.values()) {
      const { document } = app as { document?: { type?: string } };
      if (document?.type?.startsWith("nadir") && document !== changed) void app.render();
    }
  }
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}Item`, redraw);
}

const loadExamples = onDemand(async () => {
  const compendium = await packContents<Item>("nadir", "items");
  redrawOnWorldItems();
  return compendium.map(itemModelOf).filter((model) => model instanceof TalentModel);
});

function isExample({ parent }: TalentModel): boolean {
  return Boolean(parent.pack);
}

async function talentsOfCaste(caste: CasteModel): Promise<TalentModel[]> {
  const examples = await loadExamples();
  return talentsOf(caste, { castes: worldItemsOf(CasteModel), talents: worldItemsOf(TalentModel) }, examples);
}

async function offersOf(actor: NadirActorModel, caste: CasteModel): Promise<TalentModel[]> {
  const talents = await talentsOfCaste(caste);
  const held = actor.itemsOf(TalentModel);
  return talents.filter((talent) => !isHeld(talent, held, isExample(talent)));
}

/** A player may have no right to open a Talent of the world, so its row says all that it does. */
async function rowsOf(talents: readonly TalentModel[]): Promise<object[]> {
  const { implementation: TextEditor } = foundry.applications.ux.TextEditor;
  const rows = talents.map(async (talent) => {
    const { name, description } = talent;
    return {
      id: talent.id,
      name,
      note: [...talent.modifierFacts(), ...itemEffectTexts(talent)].join(" · "),
      html: await TextEditor.enrichHTML(description, { secrets: false }),
      opens: talent.parent.isOwner && !isExample(talent),
      take: t("NADIR.caste.takeOne", { name }),
    };
  });
  return (await Promise.all(rows)).sort((a, b) => compareNames(a.name, b.name));
}

/** For the `nadir/offers` partial: one box for each Caste that still has a Talent to give. In play, none is an example. */
export async function offersView(actor: NadirActorModel, { editable, editing }: SheetTools): Promise<object[]> {
  const castes = editable ? actor.itemsOf(CasteModel) : [];
  const boxes = castes.map(async (caste) => {
    const offers = (await offersOf(actor, caste)).filter((talent) => editing || !isExample(talent));
    return { title: t("NADIR.caste.offered", { name: caste.name }), rows: await rowsOf(offers) };
  });
  return (await Promise.all(boxes)).filter(({ rows }) => rows.length > 0);
}

export async function takeTalent(client: Client, actor: NadirActorModel, talentId: string): Promise<void> {
  const offers = await Promise.all(actor.itemsOf(CasteModel).map((caste) => offersOf(actor, caste)));
  const talent = offers.flat().find(({ id }) => id === talentId);
  if (!talent) throw new Refusal("QUATUOR.refuse.notOffered");
  await takeItems(client, actor, [talent]);
}

/** The Talent goes among the world's items, where every copy of the Caste finds it. */
async function writeTalent(caste: CasteModel): Promise<void> {
  const source: object = { name: t("TYPES.Item.nadirTalent"), type: "nadirTalent", system: { caste: refTo(caste) } };
  await editItem(await Item.implementation.create(source as Item.CreateData));
}

export const castePanel: ItemPanel<CasteModel> = {
  template: "nadir/caste",
  async context(caste) {
    const talents = await talentsOfCaste(caste);
    return { rows: await rowsOf(talents), areExamples: talents.some(isExample), mayWrite: game.user.isGM };
  },
  actions: { writeTalent, openTalent: (_caste, id) => editItem(game.items.get(id)) },
};
