import type { Seat } from "../support/seat.ts";

/** Creates scenes that nobody views, each with unlinked tokens of one actor. Gives the tokens' UUIDs, by scene. */
export function putAwayScenes(gm: Seat, actor: string, scenes: number, tokens: number): Promise<string[][]> {
  return gm.page.evaluate(
    async ({ actor, scenes, tokens }) => {
      const token = () => ({ _id: foundry.utils.randomID(), name: "Guard", actorId: fromUuidSync(actor).id });
      const data = Array.from({ length: scenes }, () => ({
        name: "Away",
        tokens: Array.from({ length: tokens }, token),
      }));
      return (await Scene.createDocuments(data)).map((scene) => scene.tokens.map(({ uuid }) => uuid));
    },
    { actor, scenes, tokens },
  );
}

/** Changes house rules, and counts the actors prepared meanwhile and those in use: the directory's and the map's. */
export function measureHouseChange(gm: Seat, setting: string, rules: object) {
  return gm.page.evaluate(
    async ({ setting, rules }) => {
      const { prototype } = CONFIG.Actor.documentClass;
      const { prepareData } = prototype;
      const prepared = new Set();
      prototype.prepareData = function () {
        prepared.add(this.uuid);
        prepareData.call(this);
      };
      await game.settings.set("quatuor", setting, rules);
      await ui.combat.render();
      prototype.prepareData = prepareData;
      const onTheMap = canvas.scene.tokens.filter(({ actorLink }) => !actorLink).length;
      return { prepared: prepared.size, inUse: game.actors.size + onTheMap };
    },
    { setting, rules },
  );
}
