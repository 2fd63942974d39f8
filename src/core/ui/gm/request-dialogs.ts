import { type GameModels, skillTypeOf } from "../../data/game.ts";
import type { ActorState, NamedScore } from "../../engine/actors/actor.ts";
import { actorRef } from "../../engine/actors/names.ts";
import { findRollable } from "../../engine/actors/rollables.ts";
import { skillRef } from "../../engine/actors/skills.ts";
import { type Draft, draftOf } from "../../engine/cards/draft.ts";
import { requestDialogOf, ROLL_REQUEST } from "../../engine/common-cards/request.ts";
import { checkInput, numberInput, type Option, selectInput, ticksInput } from "../../engine/forms/controls.ts";
import { actorOptions } from "../../engine/forms/pickers.ts";
import { type AnswerDialog, answerDialog, type Client } from "../../engine/play/client.ts";
import { declareRoll, findMissingSkill } from "../../engine/play/roll.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { compareNames } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";

interface RequestValues {
  ref: string;
  difficulty: number | null;
  hidden: boolean;
  blind: boolean;
  /** The UUIDs of those asked. */
  who: string[];
}

/** The scores and skills that any of these actors can roll. */
export function rollableOptions(played: GameModels, actors: readonly ActorState[]): Option[] {
  const skills = actors
    .flatMap((actor) => actor.items)
    .filter((item) => item.type === skillTypeOf(played) && item.isRollable)
    .map((skill): NamedScore => ({ ref: skillRef(skill), label: skill.name }))
    .sort((a, b) => compareNames(a.label, b.label));
  const all = [...actors.flatMap((actor) => actor.rollables()), ...skills];
  return [...new Map(all.map(({ ref, label }) => [ref, { value: ref, label }])).values()];
}

async function pickRollable(client: Client, played: GameModels, actor: ActorState): Promise<string | undefined> {
  const options = rollableOptions(played, [actor]);
  const result = await showForm(client, {
    title: "QUATUOR.request.pick",
    initial: { ref: String(options[0]?.value) },
    controls: () => [selectInput("ref", "QUATUOR.request.what", options)],
  });
  return result?.values.ref;
}

/** The actor rolls what was asked, untrained if need be. The player picks when the GM has left the choice open. */
export function requestAnswerDialog(played: GameModels): AnswerDialog {
  return answerDialog(requestDialogOf(played), async ({ client, actor, skipDialog }, request) => {
    const isKnown = findRollable(actor, request.ref) ?? (await findMissingSkill(client, actor, request.ref));
    const ref = isKnown ? request.ref : await pickRollable(client, played, actor);
    if (ref === undefined) return null;
    return declareRoll(client, actor, ref, {
      difficulty: request.difficulty ?? undefined,
      fixesDifficulty: request.difficulty !== null,
      hidden: request.hidden,
      mode: request.blind ? "blind" : "public",
      skipDialog,
    });
  });
}

export async function declareRequest(client: Client, played: GameModels, party: ActorState[]): Promise<Draft | null> {
  const options = [{ value: "", label: "QUATUOR.request.free" }, ...rollableOptions(played, party)];
  const members = actorOptions(client.world, party);
  const everyone = party.map(({ uuid }) => uuid);
  const result = await showForm<RequestValues>(client, {
    title: "QUATUOR.request.title",
    submit: "QUATUOR.request.send",
    initial: { ref: "", difficulty: played.test.difficulty, hidden: false, blind: false, who: everyone },
    controls: () => [
      selectInput("ref", "QUATUOR.request.what", options),
      numberInput("difficulty", played.test.difficultyLabel, { nullable: true }),
      checkInput("hidden", "QUATUOR.request.hidden"),
      checkInput("blind", "QUATUOR.request.blind"),
      ticksInput("who", "QUATUOR.request.who", members),
    ],
    defaults({ ref }) {
      const score = party.flatMap((actor) => actor.rollables()).find((candidate) => candidate.ref === ref);
      return { difficulty: score?.difficulty ?? played.test.difficulty };
    },
    check({ who }) {
      if (who.length === 0) throw new Refusal("QUATUOR.refuse.nobody");
    },
  });
  if (!result) return null;
  const { who, ...asked } = result.values;
  const label = options.find(({ value }) => value === asked.ref)?.label ?? "";
  const targets = party.filter(({ uuid }) => who.includes(uuid)).map((actor) => actorRef(client.world, actor));
  return draftOf(ROLL_REQUEST, { ...asked, game: played.id, label }, { targets, mode: "public" });
}
