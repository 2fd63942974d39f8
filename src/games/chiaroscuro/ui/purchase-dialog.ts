import {
  type Client,
  followWorld,
  numberInput,
  type Option,
  optionsOf,
  pipsInput,
  selectInput,
  sendCommand,
  showForm,
  t,
  textInput,
} from "../../../core/engine/index.ts";
import { LIMITS } from "../../../core/rules/index.ts";
import { ACTOR, type ChiaroscuroActor } from "../cards/actor.ts";
import { BUY, type BuyInput } from "../cards/commands.ts";
import type { Lore } from "../cards/items.ts";
import { type Upgrade, upgradesOf } from "../cards/upgrades.ts";
import { AXES, type Axis } from "../rules/experience.ts";

interface PurchaseValues {
  axis: Axis;
  /** The id of the upgrade picked on each axis. */
  picks: Record<string, string>;
  price: number | null;
  teacher: string;
}

function optionsOn(axis: Axis, upgrades: readonly Upgrade[]): Option[] {
  return upgrades.filter((upgrade) => upgrade.axis === axis).map(({ id, label }) => ({ value: id, label }));
}

function initialValues(upgrades: readonly Upgrade[], lore: Lore | undefined): PurchaseValues {
  const picks: Record<string, string> = {};
  for (const axis of AXES) picks[axis] = upgrades.find((upgrade) => upgrade.axis === axis)?.id ?? "";
  if (!lore) return { axis: "characteristic", picks, price: null, teacher: "" };
  return { axis: "lore", picks: { ...picks, lore: lore.id }, price: null, teacher: lore.teacher };
}

function inputOf({ axis, picks, price, teacher }: PurchaseValues): BuyInput {
  return { ware: picks[axis] ?? "", price, teacher };
}

async function askPurchase(client: Client, actor: ChiaroscuroActor, lore: Lore | undefined): Promise<BuyInput | null> {
  const upgrades = upgradesOf(actor);
  const axes = optionsOf(AXES, (axis) => `CHIAROSCURO.axis.${axis}`);
  const result = await showForm(client, {
    title: "CHIAROSCURO.buy.title",
    text: t("CHIAROSCURO.buy.text", { left: actor.experienceLeft }),
    submit: "CHIAROSCURO.buy.submit",
    initial: initialValues(upgrades, lore),
    controls({ axis }) {
      const options = optionsOn(axis, upgrades);
      return [
        pipsInput("axis", "CHIAROSCURO.buy.axis", axes),
        options.length > 0 && selectInput(`picks.${axis}`, "CHIAROSCURO.buy.ware", options),
        numberInput("price", "CHIAROSCURO.buy.price", { min: 0, max: LIMITS.experience, required: true }),
        axis === "lore" && textInput("teacher", "CHIAROSCURO.field.teacher", { hint: "CHIAROSCURO.buy.loreHint" }),
      ];
    },
    // A command only describes its changes, so this writes nothing.
    check: (values) => BUY.run(actor, inputOf(values), client.world),
  });
  return result && inputOf(result.values);
}

/** Asks what to buy, starting from `lore` when there is one, and buys it. */
export async function spendExperience(client: Client, actor: ChiaroscuroActor, lore?: Lore): Promise<void> {
  const purchase = await followWorld(client, (live) => askPurchase(live, ACTOR.require(live.world, actor.uuid), lore));
  if (purchase) await sendCommand(client, actor, BUY, purchase);
}
