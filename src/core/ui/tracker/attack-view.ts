/** The current row's weapons and powers. */
import type { ActorState, ItemState } from "../../engine/actors/actor.ts";
import { publicName } from "../../engine/actors/names.ts";
import { ammunitionNotes } from "../../engine/ammunition/shots.ts";
import type { FullWorld } from "../../engine/game.ts";
import { ableToJoin, type AttackChoice, attackChoices } from "../../engine/play/attacks.ts";
import type { Client } from "../../engine/play/client.ts";
import { clientWith } from "../../engine/play/follow-world.ts";
import { compareNames, percent, phraseText, t } from "../../engine/text.ts";
import type { Fight, FighterWithActor, FightPlace } from "../../engine/turns/fight.ts";
import { client } from "../client.ts";
import { companionsOf, targetsOf, tickedCompanions } from "./aims.ts";

/** By combatant's id. */
type Names = ReadonlyMap<string, string>;

/** The end of "Guard (2)", of a hidden "Guard (A)", or of a "Guard 2" named by hand. */
const NAMESAKE_NUMBER = /[( ](\d+|[A-Z]{1,2})\)?$/;

let catalogue: { key: string; items: Promise<ItemState[]> } | undefined;

/** Each dialog asks several times where its actors stand, which works out the whole round. Once a drawing is enough. */
function worldForDrawing(): FullWorld {
  const places = new Map<string, FightPlace | undefined>();
  const fightOf: FullWorld["fightOf"] = (uuid, when) => {
    const key = [uuid, when?.combat, when?.round].join();
    if (!places.has(key)) places.set(key, client.world.fightOf(uuid, when));
    return places.get(key);
  };
  return Object.assign(Object.create(client.world) as FullWorld, { fightOf });
}

/** A missing skill is looked up in the compendium, which must not cost a trip to the server at each drawing. */
function clientForDrawing({ combat, round }: Fight): Client {
  function catalogueOf(actor: ActorState): Promise<ItemState[]> {
    const key = `${combat}/${round}`;
    if (catalogue?.key !== key) catalogue = { key, items: client.catalogueOf(actor) };
    return catalogue.items;
  }
  return clientWith(client, { catalogueOf, world: worldForDrawing() });
}

async function choiceView(
  drawer: Client,
  actor: ActorState,
  choice: AttackChoice,
  hasTarget: boolean,
  companions: readonly ActorState[],
): Promise<object> {
  const { item, isAimed, odds, wound, refusal } = choice;
  const lacksTarget = isAimed && !hasTarget;
  const joining = refusal || lacksTarget ? [] : await ableToJoin(drawer, companions, item.id);
  const count = 1 + joining.length;
  return {
    id: item.id,
    name: item.name,
    lacksTarget,
    odds: odds === undefined || lacksTarget ? "" : percent(odds),
    note: [wound, ...ammunitionNotes(actor, item)].filter(Boolean).join(" · "),
    blocked: refusal && phraseText(refusal),
    dialog: t("QUATUOR.tracker.dialog", { name: item.name }),
    group: count > 1 && { count, label: t("QUATUOR.tracker.together", { action: item.name, count }) },
  };
}

function companionViews(
  companions: readonly FighterWithActor[],
  ticked: ReadonlySet<FighterWithActor>,
  names: Names,
): object[] {
  const views = companions.map((companion) => {
    const name = names.get(companion.id) ?? "";
    return { id: companion.id, name, short: NAMESAKE_NUMBER.exec(name)?.[1] ?? name, ticked: ticked.has(companion) };
  });
  return views.toSorted((a, b) => a.name.length - b.name.length || compareNames(a.name, b.name));
}

/** Undefined for a fighter with no weapon and no power. */
export async function attackView(fight: Fight, fighter: FighterWithActor, names: Names): Promise<object | undefined> {
  const targets = targetsOf(fight, fighter);
  const drawer = clientForDrawing(fight);
  const choices = await attackChoices(drawer, fighter.actor, targets);
  if (choices.length === 0) return undefined;
  const canAttack = choices.some(({ refusal }) => !refusal);
  const companions = canAttack ? companionsOf(fight, fighter) : [];
  const ticked = tickedCompanions(fight, fighter);
  const tickedActors = ticked.map(({ actor }) => actor);
  const views = choices.map((choice) => choiceView(drawer, fighter.actor, choice, targets.length > 0, tickedActors));
  return {
    targets: targets.map((target) => publicName(client.world, target)).join(", "),
    choices: await Promise.all(views),
    companions: companionViews(companions, new Set(ticked), names),
    allTicked: ticked.length === companions.length,
  };
}
