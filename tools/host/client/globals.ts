import { deepClone, equals, isNewerVersion, isPlain, randomID, type Data } from "../shared/objects.ts";
import { CHANGE_TYPES, LEVELS, ROLES } from "../shared/protocol.ts";
import { ActorSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { ActiveEffectConfig, JournalViewer } from "./applications/core-sheets.ts";
import { DialogV2, FilePicker } from "./applications/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/handlebars.ts";
import { HandlebarsApplicationMixin } from "./applications/parts.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { CombatTracker } from "./applications/tracker.ts";
import { Collection } from "./base/collection.ts";
import { Hooks } from "./base/hooks.ts";
import { ForcedDeletion, ForcedReplacement } from "./base/operators.ts";
import { CONFIG, game, session, strict, ui } from "./base/state.ts";
import * as helpers from "./base/utils.ts";
import { DOCUMENT_CLASSES } from "./config.ts";
import { ArrayField, ObjectField, SchemaField, TypedObjectField } from "./data/containers.ts";
import { DataField } from "./data/field.ts";
import { TypeDataModel } from "./data/living-model.ts";
import { DataModel } from "./data/model.ts";
import * as scalars from "./data/scalars.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { getDocumentClass } from "./documents/collection.ts";
import { Document } from "./documents/document.ts";
import { CompendiumCollection } from "./documents/pack.ts";
import { canvas } from "./documents/scene.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";

/** Makes a tree of namespaces strict at every level. */
function namespace(name: string, members: Data): Data {
  const wrapped = Object.entries(members).map(([key, value]) => [
    key,
    isPlain(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(wrapped) as Data);
}

function constants(): Data {
  const v13 = {
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
    ACTIVE_EFFECT_MODES: Object.fromEntries(CHANGE_TYPES.map((type, mode) => [type.toUpperCase(), mode])),
  };
  const v14 = {
    ACTIVE_EFFECT_CHANGE_TYPES: {
      custom: 0,
      multiply: 10,
      add: 20,
      subtract: 20,
      downgrade: 30,
      upgrade: 40,
      override: 50,
    },
  };
  return {
    ...(session.generation >= 14 ? v14 : v13),
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    SORT_INTEGER_DENSITY: 100_000,
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  };
}

function foundryNamespace(): Data {
  const { Queue: _queue, ...utils } = helpers;
  const fields = { ...scalars, DataField, ArrayField, ObjectField, SchemaField, TypedObjectField };
  return namespace("foundry", {
    CONST: constants(),
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      ux: { FormDataExtended, TextEditor },
    },
    data: session.generation >= 14 ? { fields, operators: { ForcedDeletion, ForcedReplacement } } : { fields },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: { ...DOCUMENT_CLASSES, collections: { CompendiumCollection } },
    utils: {
      ...utils,
      isNewerVersion,
      Collection,
      deepClone,
      fromUuid,
      fromUuidSync,
      objectsEqual: equals,
      randomID,
      debouncedReload: helpers.debounce(() => location.reload(), 250),
    },
  });
}

/** Gives the page the globals that a system sees in Foundry. */
export function exposeGlobals(): void {
  const foundry = foundryNamespace();
  const namespaces = {
    game: strict("game", game),
    CONFIG: strict("CONFIG", CONFIG),
    ui: strict("ui", ui),
    canvas: strict("canvas", canvas),
  };
  const functions = { fromUuid, fromUuidSync, getDocumentClass, Handlebars, Roll, Hooks: strict("Hooks", Hooks) };
  Object.assign(globalThis, DOCUMENT_CLASSES, namespaces, functions, { foundry, CONST: foundry.CONST });
  if (session.generation >= 14)
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  Object.assign(Math, { clamp: (value: number, low: number, high: number) => Math.min(Math.max(value, low), high) });
  DocumentSheetConfig.registerSheet(DOCUMENT_CLASSES.ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(DOCUMENT_CLASSES.JournalEntry, "core", JournalViewer);
}
