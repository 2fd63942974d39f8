/** Effects as the sheets and the tracker show them. */
import { type ActorModel, actorModelOf } from "../../data/actor-model.ts";
import type { ItemModel } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import { effectText, endingText, nativeChangeText, type Vocabulary } from "../../engine/active-effects/describe.ts";
import { type Leaning, leaningOf } from "../../engine/active-effects/rules.ts";
import { type EffectState, roundsLeft } from "../../engine/active-effects/state.ts";
import { itemOf } from "../../engine/actors/actor.ts";
import { targetsText, workingFacts } from "../../engine/powers/describe.ts";
import type { PowerLimits } from "../../engine/powers/rules.ts";
import { displayText, t } from "../../engine/text.ts";
import { occasionLabel, powerRulesOf, vocabularyFor } from "./vocabulary.ts";

export interface EffectChip {
  id: string;
  name: string;
  /** What is left of it: "2 rounds". Blank when it never ends. */
  left: string;
  detail: string;
  leaning: Leaning;
  icon: string;
}

export interface ItemEffectRow extends EffectChip {
  /** When it applies. */
  origin: string;
  isOff: boolean;
  isMuted: boolean;
  isFixed: boolean;
}

export interface WorkingsView {
  rows: { id: string; name: string; facts: string[]; detail: string }[];
  mayAdd: boolean;
}

const LEANING_ICONS = { helps: "fa-arrow-up", hurts: "fa-arrow-down", mixed: "fa-circle-dot" };

function detailOf(vocabulary: Vocabulary, effect: EffectState, actor: ActorModel | undefined): string {
  const pools = actor?.pools().map(({ path, label }) => ({ ref: path, label })) ?? [];
  const names = [...(vocabulary.rules?.scores ?? []), ...(actor?.scores() ?? []), ...pools];
  const natives = effect.nativeChanges.map((change) => nativeChangeText(names, change));
  const own = effectText(vocabulary, effect, roundsLeft(effect, actor?.countdowns ?? []));
  return [...natives, own].filter(Boolean).join(" · ");
}

function chipOf(vocabulary: Vocabulary, effect: EffectState, actor: ActorModel | undefined): EffectChip {
  const leaning = effect.nativeChanges.length > 0 ? "mixed" : leaningOf(vocabulary.rules, effect.modifiers);
  return {
    id: effect.id,
    name: displayText(effect.label),
    left: endingText(vocabulary, effect, roundsLeft(effect, actor?.countdowns ?? [])),
    detail: detailOf(vocabulary, effect, actor),
    leaning,
    icon: LEANING_ICONS[leaning],
  };
}

/** The actor's own effects that hold now. */
export function effectChips(actor: ActorModel): EffectChip[] {
  const own = actor.effects.filter(({ item, isInForce }) => item === "" && isInForce);
  if (own.length === 0) return [];
  const vocabulary = vocabularyFor(actor.type, actor);
  return own.map((effect) => chipOf(vocabulary, effect, actor));
}

/** For a row of the tracker: those that end. Their numbers are for whoever may know the fighter's scores. */
export function passingEffects(actor: ActorModel | undefined, seesScores: boolean): EffectChip[] {
  const chips = actor ? effectChips(actor).filter(({ left }) => left !== "") : [];
  return seesScores ? chips : chips.map((chip) => ({ ...chip, detail: "" }));
}

function occasionText({ occasion, degree }: EffectState, type: string, limits?: PowerLimits): string {
  const degreeName = gameOf(type)?.powers?.degrees?.find(({ value }) => value === degree)?.label;
  return [t(occasionLabel(occasion, limits)), degreeName && displayText(degreeName)].filter(Boolean).join(" · ");
}

/** For the `core/effects` partial: the actor's own, then those that its items lend it. */
export function actorEffectRows(actor: ActorModel): object[] {
  const vocabulary = vocabularyFor(actor.type, actor);
  const borne = actor.effects.filter(({ item, occasion }) => item === "" || occasion !== "given");
  return borne.map((effect) => {
    const item = itemOf(actor, effect.item);
    const source = item && item.name !== effect.label ? [item.name] : [];
    const isOnRolls = effect.occasion === "ticked" || effect.occasion === "wielded";
    return {
      ...chipOf(vocabulary, effect, actor),
      item: effect.item,
      origin: item ? [...source, occasionText(effect, actor.type)].join(" · ") : "",
      isOff: effect.disabled,
      isMuted: effect.disabled || (!effect.isInForce && !isOnRolls),
    };
  });
}

/** An effect with no name of its own bears its item's. */
function nameOn(item: ItemModel, { label, occasion }: EffectState): string {
  const { givenName } = item.powerLimits;
  const isNameless = label === item.name || label === item.parent.name;
  return displayText(givenName && occasion === "given" && isNameless ? givenName : label);
}

/** For the `core/effects` partial, on an item's sheet. */
export function itemEffectRows(item: ItemModel): ItemEffectRow[] {
  const vocabulary = vocabularyFor(item.type, actorModelOf(item.parent.actor), item);
  return item.effects.map((effect) => ({
    ...chipOf(vocabulary, effect, undefined),
    name: nameOn(item, effect),
    origin: occasionText(effect, item.type, item.powerLimits),
    isOff: effect.disabled,
    isMuted: effect.disabled,
    // It comes from the item's own data, and is no document to edit.
    isFixed: !item.parent.effects.has(effect.id),
  }));
}

/** What each of an item's effects does, in a few words. */
export function itemEffectTexts(item: ItemModel): string[] {
  const vocabulary = vocabularyFor(item.type, undefined, item);
  return item.effects.filter(({ disabled }) => !disabled).map((effect) => detailOf(vocabulary, effect, undefined));
}

/** Undefined for an item that can have none. */
export function workingsView(item: ItemModel): WorkingsView | undefined {
  const { workings, mayWork } = item;
  const rules = powerRulesOf(item);
  if (!rules || !mayWork) return undefined;
  const rows = workings.map((working) => {
    const name = displayText(rules.degrees?.find(({ value }) => value === working.degree)?.label ?? "");
    const facts = [targetsText(rules, working), ...workingFacts(rules, working)];
    return { id: String(working.degree), name, facts, detail: facts.join(" · ") };
  });
  return { rows, mayAdd: workings.length <= (rules.degrees?.length ?? 0) };
}
