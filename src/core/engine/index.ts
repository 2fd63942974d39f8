/** What a game's cards and dialogs may use of the engine. */
export * from "./active-effects/bonuses.ts";
export { END_EFFECT } from "./active-effects/commands.ts";
export { DAYS_CLOCK } from "./active-effects/endings.ts";
export { type EffectRules, mayHurt, type Period } from "./active-effects/rules.ts";
export { effectSource } from "./active-effects/source.ts";
export { EFFECT, type EffectSpec, type Modifier } from "./active-effects/spec.ts";
export { type EffectState, effectState, specOf } from "./active-effects/state.ts";
export * from "./active-effects/summons.ts";
export * from "./actors/actor-kind.ts";
export * from "./actors/actor.ts";
export { type Change, type ChangeBuilder, changesTo, type NewItem, setStatus } from "./actors/changes.ts";
export { createEffect, createItem, deleteEffect, deleteItem } from "./actors/changes.ts";
export * from "./actors/command.ts";
export { addExperience, noteField } from "./actors/common-commands.ts";
export { whyCannotAct } from "./actors/incapacity.ts";
export * from "./actors/names.ts";
export { nameOfRef, refersTo, refTo } from "./actors/item-refs.ts";
export type { NumberPath } from "./actors/paths.ts";
export type { Rollable } from "./actors/rollables.ts";
export { findSkill, missingSkillName, skillRef, untrainedNotice } from "./actors/skills.ts";
export type { MissingSkill, SkillState } from "./actors/skills.ts";
export { ADVANCE, buy } from "./advancement/purchase.ts";
export * from "./advancement/wares.ts";
export { ammunitionNotes, nextShot, shotEffect } from "./ammunition/shots.ts";
export { CLOSE, OFFER_SPEND, REVEAL } from "./cards/built-in-moves.ts";
export { type Card, type CardType, cardType, type Move, type MoveType, moveType } from "./cards/card.ts";
export * from "./cards/contest.ts";
export * from "./cards/damage.ts";
export * from "./cards/dice.ts";
export * from "./cards/draft.ts";
export { type CardEffect, type CardKind, cardKind, type CardRules } from "./cards/kind.ts";
export * from "./cards/offer.ts";
export * from "./cards/queries.ts";
export * from "./cards/view.ts";
export { type Viewer, viewerOf } from "./cards/viewer.ts";
export type { Hazard, HazardRules } from "./common-cards/hazard.ts";
export { initiativeKind } from "./common-cards/initiative.ts";
export type { NpcItems, NpcLevel, NpcRole, NpcRules } from "./npcs/recipe.ts";
export type { DaysRules, Outcome as DaysOutcome, Track } from "./days/rules.ts";
export * from "./forms/controls.ts";
export type * from "./forms/form.ts";
export { actorOptions } from "./forms/pickers.ts";
export type { MessageMode, RollOptions } from "./forms/roll-options.ts";
export { knownActors, targetOptions } from "./forms/targets.ts";
export { powersWithGauges } from "./gauges/names.ts";
export { testRules } from "./game.ts";
export type { Compound, TypeVocabulary, Vocabulary } from "./import/game-import.ts";
export { askTicks, type TicksDialog } from "./play/ask-ticks.ts";
export { type AnswerContext, type AnswerDialog, answerDialog } from "./play/client.ts";
export type { Client, ClockButton, Declared } from "./play/client.ts";
export { followWorld } from "./play/follow-world.ts";
export { declareAndPost, sendCommand } from "./play/post.ts";
export { declareUse } from "./play/powers.ts";
export { confirm, showForm } from "./play/prompts.ts";
export { findMissingSkill } from "./play/roll.ts";
export { initiativeMode } from "./play/turns.ts";
export { givenId } from "./powers/casting.ts";
export { powerFacts, workingFacts } from "./powers/describe.ts";
export { RESIST_DIALOG, type ResistArgs } from "./powers/offers.ts";
export type { PowerLimits, PowerRules, TurnCost } from "./powers/rules.ts";
export { type CastRules, checkPower, giveEffects, withPower } from "./powers/with-power.ts";
export {
  aimOf,
  type CastPower,
  castPower,
  hasWorkings,
  POWER,
  reachesAnyone,
  workingAt,
  grown,
} from "./powers/working.ts";
export { isHelpful } from "./powers/casting.ts";
export { iconPath } from "./system.ts";
export { entryText, inBothLanguages } from "./pack-texts.ts";
export * from "./text.ts";
export { idleEncounterNotices } from "./turns/encounters.ts";
export * from "./turns/fight.ts";
export * from "./turns/turn-rules.ts";
export type { Distance, UserRef, World } from "./world.ts";
export { writerFor } from "./writes/writer.ts";
export { onDemand } from "./on-demand.ts";
export { isParty } from "./party/party.ts";
export type { FirstFields } from "./import/files/context.ts";
export type { Conversion, Converter, Detail } from "./import/files/conversion.ts";
export type { DocumentSource as ImportSource, ItemSource } from "./import/shapes.ts";
