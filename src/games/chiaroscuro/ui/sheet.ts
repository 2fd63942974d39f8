import { type Client, type Option, signed, summonsOf, t, type World } from "../../../core/engine/index.ts";
import { clamp } from "../../../core/rules/index.ts";
import type { Sheet, SheetTools } from "../../../core/ui/index.ts";
import { HEALTH, SERAPHIN, type Seraphin, seraphinsOf } from "../cards/actor.ts";
import { SIDE_ICONS } from "../cards/aspect.ts";
import { archetypeName } from "../cards/invocation.ts";
import { characteristicLabel } from "../cards/labels.ts";
import type { ChiaroscuroActorModel } from "../data/actor.ts";
import { imbalance } from "../rules/aspect.ts";
import { BY_SIDE, SIDES } from "../rules/characteristics.ts";
import { HOUSE } from "../rules/house.ts";
import { ARCHETYPES } from "../rules/magic.ts";
import { actions } from "./actions.ts";
import { guide } from "./guide.ts";
import { armourList, gearList, gearLists, loreLists, potionList, skillList, weaponList } from "./lists.ts";
import { dropActor } from "./seraphin.ts";

/** The balance drawn on the main tab: its angles in degrees, and its arm in the units of its SVG. */
const BALANCE = { tiltPerPoint: 4, maxTilt: 16, arm: 46 };

function starsContext({ sign, horoscope }: ChiaroscuroActorModel): object {
  const characteristic = sign.characteristic ? t(characteristicLabel(sign.characteristic)) : "";
  return {
    sign: [sign.name, characteristic].filter(Boolean).join(" · "),
    drawn: characteristic !== "",
    horoscope: signed(horoscope),
  };
}

function summonerContext({ summoner, archetype }: Seraphin, { world, user }: Client): object {
  const name = world.actor(summoner)?.name ?? t("CHIAROSCURO.seraphin.nobody");
  return { name, canPick: user.isGM, archetype: archetypeName(world, archetype) };
}

function archetypeOptions(world: World): Option[] {
  const named = ARCHETYPES.map((value) => ({ value, label: archetypeName(world, value) }));
  return [{ value: 0, label: "CHIAROSCURO.seraphin.noArchetype" }, ...named];
}

/** Blank until the imbalance reaches the table's threshold. */
function imbalanceWarning(actor: ChiaroscuroActorModel): string {
  const { side, points } = imbalance(actor.spent);
  const threshold = actor.house(HOUSE).imbalanceWarning;
  return side && threshold > 0 && points >= threshold ? t(`CHIAROSCURO.balance.warning.${side}`, { points }) : "";
}

/** The Séraphins that the actor has called, each with a button to dismiss it. */
function calledContext(actor: ChiaroscuroActorModel, { client, editable }: SheetTools): object[] {
  const called = seraphinsOf(client.world, actor).filter(({ uuid }) => editable && summonsOf(actor, uuid).length > 0);
  return called.map(({ uuid, name }) => ({ uuid, label: t("CHIAROSCURO.seraphin.dismiss", { name }) }));
}

function headerContext(actor: ChiaroscuroActorModel, tools: SheetTools): object {
  return {
    health: tools.pool(HEALTH),
    numbers: [
      tools.derived(actor.maximum, "CHIAROSCURO.maximum"),
      tools.derived(actor.penalty, "CHIAROSCURO.wounds"),
      tools.derived(actor.protection, "CHIAROSCURO.field.protection"),
    ],
    initiative: tools.derived(actor.initiative, "CHIAROSCURO.initiative"),
    warning: imbalanceWarning(actor),
    called: calledContext(actor, tools),
    stars: actor.isCharacter ? starsContext(actor) : undefined,
    summoner: SERAPHIN.is(actor) ? summonerContext(actor, tools.client) : undefined,
  };
}

/** The beam dips on the side that was spent more. */
function balanceContext(actor: ChiaroscuroActorModel): object {
  const { side, points } = imbalance(actor.spent);
  const angle = clamp(points * BALANCE.tiltPerPoint, 0, BALANCE.maxTilt);
  const tilt = side === "clair" ? -angle : angle;
  const drop = Math.round(BALANCE.arm * Math.sin((tilt * Math.PI) / 180));
  const caption = t(`CHIAROSCURO.balance.${side ?? "level"}`, { points });
  return { tilt, left: -drop, right: drop, caption };
}

function sidesContext(actor: ChiaroscuroActorModel, tools: SheetTools): object[] {
  return SIDES.map((side) => ({
    side,
    title: t(`CHIAROSCURO.side.${side}`),
    icon: SIDE_ICONS[side],
    scores: BY_SIDE[side].map((id) => {
      const note = actor.sign.characteristic === id ? `★ ${signed(actor.horoscope)}` : undefined;
      return tools.score(`characteristics.${id}`, characteristicLabel(id), { ref: id, note });
    }),
    pool: tools.pool(`aspect.${side}`),
    spent: tools.score(`spent.${side}`, "CHIAROSCURO.balance.spent"),
  }));
}

function mainContext(actor: ChiaroscuroActorModel, tools: SheetTools): object {
  const paths = ["vitality", "sign.name", "sign.characteristic", "horoscope"];
  return {
    sides: sidesContext(actor, tools),
    balance: balanceContext(actor),
    fields: tools.editing ? paths.map((path) => tools.input(path)) : [],
    skills: skillList(actor, tools),
    weapons: weaponList(actor, tools),
  };
}

/** Those of the actor's Séraphins whose sheet this user can open. */
function seraphinLinks(actor: ChiaroscuroActorModel, { client: { world, user } }: SheetTools): object[] {
  const owned = seraphinsOf(world, actor).filter(({ uuid }) => world.owns(user, uuid));
  return owned.map(({ uuid, name }) => ({ uuid, name }));
}

/** All that an NPC has, on one page. */
function npcContext(actor: ChiaroscuroActorModel, tools: SheetTools): object {
  const archetype = SERAPHIN.is(actor)
    ? [tools.input("archetype", undefined, archetypeOptions(tools.client.world))]
    : [];
  return {
    sides: sidesContext(actor, tools),
    fields: tools.editing ? [tools.input("vitality"), ...archetype] : [],
    seraphins: seraphinLinks(actor, tools),
    skills: skillList(actor, tools),
    lore: tools.inUse(loreLists(actor, tools)),
    gear: [
      weaponList(actor, tools),
      armourList(actor, tools),
      ...tools.inUse([potionList(actor, tools)]),
      gearList(actor, tools),
    ],
  };
}

function gearContext(actor: ChiaroscuroActorModel, tools: SheetTools): object {
  return { seraphins: seraphinLinks(actor, tools), lore: loreLists(actor, tools), gear: gearLists(actor, tools) };
}

export const characterSheet: Sheet<ChiaroscuroActorModel> = {
  header: { template: "chiaroscuro/header", context: headerContext },
  tabs: [
    { id: "main", label: "QUATUOR.tab.main", template: "chiaroscuro/main", context: mainContext },
    {
      id: "gear",
      label: "CHIAROSCURO.tab.gear",
      template: "chiaroscuro/gear",
      holdsEffects: true,
      fitsWindow: true,
      context: gearContext,
    },
  ],
  guide,
  actions,
  dropActor,
};

export const npcSheet: Sheet<ChiaroscuroActorModel> = {
  ...characterSheet,
  tabs: [
    { id: "main", label: "QUATUOR.tab.main", template: "chiaroscuro/npc", holdsEffects: true, context: npcContext },
  ],
};
