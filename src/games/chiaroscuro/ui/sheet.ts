import { signed, t } from "../../../core/foundry/i18n.ts";
import { actorAt } from "../../../core/foundry/lookups.ts";
import { clamp } from "../../../core/rules/sum.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { Sheet } from "../../../core/sheets/types.ts";
import { type Being, HEALTH, Seraphin, seraphinsOf } from "../data/actor.ts";
import { imbalance } from "../rules/aspect.ts";
import { BY_SIDE, SIDES } from "../rules/characteristics.ts";
import { characteristicKey } from "../words.ts";
import { actions } from "./actions.ts";
import { guide } from "./guide.ts";
import { gearLists, loreLists, skillList, weaponList } from "./lists.ts";
import { dropActor } from "./seraphin.ts";

function header(being: Being, tools: SheetTools): object {
  const { sign, horoscope, state, isCharacter } = being;
  const tied = sign.characteristic && t(characteristicKey(sign.characteristic));
  const summoner = being instanceof Seraphin && (actorAt(being.summoner)?.name ?? t("CHIAROSCURO.seraphin.nobody"));
  return {
    health: tools.pool(HEALTH),
    state: being.isDown && t(state === "dead" ? "QUATUOR.status.dead" : "CHIAROSCURO.status.coma"),
    numbers: [
      tools.derived(being.maximum, "CHIAROSCURO.maximum"),
      tools.derived(being.penalty, "CHIAROSCURO.wounds"),
      tools.derived(being.protection, "CHIAROSCURO.field.protection"),
    ],
    initiative: tools.derived(being.initiative, "CHIAROSCURO.initiative"),
    stars: isCharacter && {
      sign: [sign.name, tied].filter(Boolean).join(" · "),
      drawn: tied,
      horoscope: signed(horoscope),
    },
    summoner: summoner && { name: summoner, canPick: game.user.isGM },
  };
}

/** The beam dips on the side that was spent more. */
function balanceOf(being: Being): object {
  const { side, points } = imbalance(being.spent);
  const tilt = clamp(points * 4, 0, 16) * (side === "clair" ? -1 : 1);
  const drop = Math.round(46 * Math.sin((tilt * Math.PI) / 180));
  const caption = t(`CHIAROSCURO.balance.${side ?? "level"}`, { points });
  return { tilt, left: -drop, right: drop, caption };
}

function main(being: Being, tools: SheetTools): object {
  const sides = SIDES.map((side) => ({
    side,
    title: t(`CHIAROSCURO.side.${side}`),
    icon: side === "clair" ? "fa-sun" : "fa-moon",
    scores: BY_SIDE[side].map((id) => {
      const note = being.sign.characteristic === id ? `★ ${signed(being.horoscope)}` : undefined;
      return tools.score(`characteristics.${id}`, characteristicKey(id), { ref: id, note });
    }),
    pool: tools.pool(`aspect.${side}`),
    spent: tools.score(`spent.${side}`, "CHIAROSCURO.balance.spent"),
  }));
  const paths = ["vitality", ...(being.isCharacter ? ["sign.name", "sign.characteristic", "horoscope"] : [])];
  return {
    sides,
    balance: balanceOf(being),
    fields: tools.editing ? paths.map((path) => tools.input(path)) : [],
    skills: skillList(being, tools),
    weapons: weaponList(being, tools),
  };
}

export const sheet: Sheet<Being> = {
  width: 780,
  height: 720,
  header: { template: "chiaroscuro/header", context: header },
  tabs: [
    { id: "main", label: "CHIAROSCURO.tab.main", template: "chiaroscuro/main", context: main },
    {
      id: "lore",
      label: "CHIAROSCURO.tab.lore",
      template: "chiaroscuro/lists",
      context: (being, tools) => ({
        lists: loreLists(being, tools),
        experience: being.isCharacter && t("CHIAROSCURO.buy.left", { left: being.experienceLeft }),
        seraphins: seraphinsOf(being)
          .filter(({ isOwner }) => isOwner)
          .map(({ uuid, name }) => ({ uuid, name })),
      }),
    },
    {
      id: "gear",
      label: "CHIAROSCURO.list.gear",
      template: "chiaroscuro/lists",
      context: (being, tools) => ({ lists: gearLists(being, tools) }),
    },
  ],
  guide,
  actions,
  dropActor,
};
