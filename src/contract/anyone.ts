import { allGames } from "../core/data/registry.ts";
import { SYSTEM } from "../core/engine/system.ts";
import { t } from "../core/engine/text.ts";
import { dataSchema } from "../core/foundry/fields.ts";
import { naturalFaces } from "../core/foundry/roll.ts";
import { count, group, keyed, list, text } from "../core/rules/fields.ts";
import { type Checks, rejects } from "./check.ts";
import { read } from "./scratch.ts";

class Sample extends foundry.abstract.DataModel<foundry.data.fields.DataSchema> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return dataSchema({ n: count(1, 5), rows: list(group({ a: count(), b: text() })), map: keyed(count(0, 7)) });
  }
}

/** What needs no rights beyond posting a message to oneself. */
export const ANYONE: Checks = {
  fieldsClean: () => [new Sample({ n: "9", other: 1 }).toObject(), { n: 5, rows: [], map: {} }],
  modelsAreStrict: async () => [await rejects(() => new Sample({ n: "many" })), true],
  keyedFieldsClean: () => [read(new Sample({ map: { any: 9 } }), "map"), { any: 7 }],

  arraysReplaceMapsMerge() {
    const sample = new Sample({ rows: [{ a: 1, b: "x" }, { a: 2 }], map: { a: 1 } });
    sample.updateSource({ rows: [{ a: 3, b: "" }], map: { b: 2 } });
    return [sample.toObject(), { n: 1, rows: [{ a: 3, b: "" }], map: { a: 1, b: 2 } }];
  },

  async rollsRevive() {
    const json = JSON.stringify(await new Roll("1d1 + 2").evaluate({ allowInteractive: false }));
    const revived = CONFIG.Dice.rolls.map((Class) => {
      const data: object = { ...(JSON.parse(json) as object), class: Class.name, options: { kept: 1 } };
      const roll = Roll.fromJSON(JSON.stringify(data));
      return [roll instanceof Class, read(roll, "options.kept"), read(roll, "_evaluated")];
    });
    return [revived, revived.map(() => [true, 1, true])];
  },

  async diceKeepNaturalFaces() {
    const roll = await new Roll("1d1min2").evaluate({ allowInteractive: false });
    roll.dice[0]?.results.push({ result: 1, active: true });
    return [naturalFaces(Roll.fromJSON(JSON.stringify(roll))), [1, 1]];
  },

  modeIsKnown() {
    const isV14 = game.release.generation >= 14;
    const modes = read(CONFIG, isV14 ? "ChatMessage.modes" : "Dice.rollModes") as object;
    const wanted = isV14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];
    const chosen = isV14 ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
    return [[...wanted, chosen].filter((mode) => !(mode in modes)), []];
  },

  markupIsCleaned() {
    const { cleanHTML, escapeHTML } = foundry.utils;
    return [
      [cleanHTML('<b onclick="x">a</b>'), escapeHTML("<&")],
      ["<b>a</b>", "&lt;&amp;"],
    ];
  },

  editorExists: () => [customElements.get("prose-mirror") !== undefined, true],
  partialsAreNamed: () => ["q/core/card" in Handlebars.partials, true],

  trackerHasParts() {
    const element = read(ui, "combat.element") as HTMLElement;
    const parts = [...element.querySelectorAll<HTMLElement>("[data-application-part]")];
    return [parts.map(({ dataset }) => dataset.applicationPart), ["header", "tracker", "footer"]];
  },

  async packsLoad() {
    const found = allGames().map(async ({ id }) => {
      const pack = game.packs.get(`${SYSTEM}.${id}-items`);
      const size = (await pack?.getDocuments())?.length;
      return size && size === pack?.index.size && read(pack, `metadata.flags.${SYSTEM}.game`);
    });
    return [await Promise.all(found), allGames().map(({ id }) => id)];
  },

  /** Loading documents and more fields is what puts the stored names back, so both come first. */
  async packsAreTranslated() {
    const found: unknown[] = [];
    const due: unknown[] = [];
    for (const { id } of allGames()) {
      const root = id.toUpperCase();
      const pack = game.packs.get(`${SYSTEM}.${id}-items`);
      if (!pack) return [undefined, id];
      await pack.getIndex({ fields: ["system.slug"] } as never);
      const documents = await pack.getDocuments();
      const folders = read(pack, "tree.children") as { folder: Folder; entries: { _id: string; name: string }[] }[];
      const listed = folders.flatMap(({ folder, entries }) => entries.map(({ _id, name }) => [_id, folder.name, name]));
      const wanted = documents.map((item) => [
        item.id,
        t(`${root}.folder.${String(read(item, "type"))}`),
        t(`${root}.pack.${String(read(item, "system.slug"))}.name`),
      ]);
      found.push(pack.title, listed.map(String).sort());
      due.push(t("QUATUOR.compendium.label.items", { game: `${root}.name` }), wanted.map(String).sort());
    }
    return [found, due];
  },

  async messagesKeepIds(scratch) {
    const _id = foundry.utils.randomID();
    const message = await scratch.message({ _id }, { keepId: true });
    return [
      [message.id, await message.update({ content: read(message, "content") })],
      [_id, undefined],
    ];
  },

  async messagesTakeRollJson(scratch) {
    const roll = await new Roll("1d1").evaluate({ allowInteractive: false });
    const message = await scratch.message({ rolls: [JSON.stringify(roll)] });
    const content = (await message.renderHTML()).querySelector(".message-content");
    return [
      [read(message, "rolls.0.total"), read(message, "isContentVisible"), content !== null],
      [1, true, true],
    ];
  },
};
