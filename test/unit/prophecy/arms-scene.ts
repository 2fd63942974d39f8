import type { TableSetup } from "../support/table.ts";
import { scene, skill } from "./scene.ts";

const item =
  (type: string) =>
  (name: string, system: object = {}) => ({
    type,
    name,
    system: { equipped: true, ...system },
  });

export const weapon = (name: string, system: object = {}) =>
  item("prophecyWeapon")(name, { damage: { strength: 0, bonus: 20, dice: 1 }, ...system });
export const armour = item("prophecyArmour");
export const shield = item("prophecyShield");

/** Ada and Rook have Physique 5. Both hit or parry with a blade on a 4, parry with a shield on a 6, and dodge on a 7. */
export function duel(adaItems: { type: string }[], rookItems: { type: string }[], setup: TableSetup = {}) {
  const made = scene(setup);
  const { table, gm, one } = made;
  const skills = [
    skill("edgedWeapons", "Edged weapons", 6),
    skill("missileWeapons", "Missile weapons", 5, { attribute: "manual", family: "handling" }),
    skill("shield", "Shield", 4),
    skill("dodge", "Dodge", 3, { family: "movement" }),
  ];
  const system = { attributes: { physical: 5, manual: 5 } };
  const ada = made.character("Ada", "player1", system, [...skills, ...adaItems]);
  const npc = table.createActor({ type: "prophecyNpc", name: "Rook", system, items: [...skills, ...rookItems] });
  const rook = table.placeToken(npc);
  return {
    ...made,
    ada,
    rook,
    adaStrikes: (name: string, face: number, declare = {}) =>
      one.target(rook).queueDice(face).roll(ada, name, { declare }),
    rookStrikes: (name: string, face: number) => gm.target(ada).queueDice(face).roll(rook, name),
    /** The first line of the forecast of Ada's attack, as the GM sees it. */
    async forecast(name: string) {
      const dialog = await gm.target(rook).openRoll(ada, name);
      const [plain] = dialog.state.validate()!.forecasts!;
      await dialog.close();
      return plain!;
    },
  };
}
