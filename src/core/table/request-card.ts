import { answerOffers, sideRows, sidesOf } from "../cards/contest.ts";
import { partyOf } from "../cards/parties.ts";
import type { AnyKind, Card, CardKind, Draft, Row } from "../cards/types.ts";
import { modelOf, type Rollable } from "../data/actor-model.ts";
import { itemModelOf } from "../data/item-model.ts";
import { skillTypeOf } from "../documents/starters.ts";
import { checkInput, numberInput, type Option, selectInput, ticksInput } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import { flag, optional, text } from "../foundry/fields.ts";
import { label, numeral, t } from "../foundry/i18n.ts";
import type { Game } from "../game.ts";
import { declare, findRollable } from "../play.ts";
import { allGames, requireGame } from "../registry.ts";
import { phrase, Refusal } from "../rules/refusal.ts";

interface Request {
  game: string;
  /** Blank lets each player choose. */
  ref: string;
  label: string;
  difficulty: number | null;
  hidden: boolean;
  blind: boolean;
}

function testOf({ game: id }: Request): Game["test"] {
  const played = allGames().find((candidate) => candidate.id === id);
  if (!played) throw new Refusal("QUATUOR.refuse.malformed");
  return played.test;
}

/** The scores and skills that any of these actors can roll. */
function rollableOptions(actors: readonly Actor[]): Option[] {
  const skills = actors
    .flatMap((actor) => actor.items.contents)
    .filter((item) => item.type === skillTypeOf(requireGame()))
    .flatMap((item) => itemModelOf(item) ?? [])
    .filter((skill) => skill.isRollable)
    .map((skill): Rollable => ({ ref: skill.slug || skill.name, label: skill.name }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const all = [...actors.flatMap((actor) => modelOf(actor)?.rollables() ?? []), ...skills];
  return [...new Map(all.map(({ ref, label: name }) => [ref, { value: ref, label: name }])).values()];
}

/** What the actor rolls: what was asked or, lacking that, the player's pick. */
async function refFor(actor: Actor, { ref }: Request): Promise<string | undefined> {
  if (findRollable(actor, ref)) return ref;
  const options = rollableOptions([actor]);
  const answer = await ask({
    title: "QUATUOR.request.pick",
    initial: { ref: String(options[0]?.value) },
    controls: () => [selectInput("ref", "QUATUOR.request.what", options)],
  });
  return answer?.values.ref;
}

function resultOf(answer: Card | undefined): Omit<Row, "name"> {
  if (!answer) return { text: t("QUATUOR.request.declined") };
  const { total, verdict } = answer.kind.view(answer);
  const text = [total === undefined ? "" : numeral(total), verdict?.text].filter(Boolean).join(" · ");
  return { text, tone: verdict?.tone ?? "neutral" };
}

/** The GM asks some characters for a roll, and the card gathers their answers. */
export const requestCard: CardKind<Request> = {
  type: "request",
  schema: () => ({ game: text(), ref: text(), label: text(), difficulty: optional(), hidden: flag(), blind: flag() }),
  view(card) {
    const { data } = card;
    const { kind, difficultyLabel } = testOf(data);
    const isShown = Boolean(data.difficulty) && (!data.hidden || game.user.isGM);
    return {
      title: data.ref ? label(data.label) : t("QUATUOR.request.title"),
      subtitle: data.ref ? t("QUATUOR.request.title") : label(data.label),
      declared: [
        ...(data.hidden ? [t("QUATUOR.request.hidden")] : []),
        ...(data.blind ? [t("QUATUOR.request.blind")] : []),
      ],
      target: isShown ? { label: t(difficultyLabel), value: data.difficulty ?? 0 } : undefined,
      rows: sideRows(sidesOf(card, kind), ({ answer }) => resultOf(answer)),
    };
  },
  offers(card) {
    const { data } = card;
    const draft = async (actor: Actor, skipDialog: boolean): Promise<Draft | null> => {
      const ref = await refFor(actor, data);
      const options = { difficulty: data.difficulty ?? undefined, hidden: data.hidden, skipDialog };
      return ref === undefined ? null : declare(actor, ref, { ...options, mode: data.blind ? "blind" : "public" });
    };
    const kind: AnyKind = testOf(data).kind;
    const reply = { id: "roll", label: phrase("QUATUOR.dialog.roll"), icon: "fa-dice", draft };
    return answerOffers(card, kind, phrase("QUATUOR.request.decline"), () => [reply]);
  },
};

export async function declareRequest(played: Game, party: Actor[]): Promise<Draft<Request> | null> {
  const options = [{ value: "", label: "QUATUOR.request.free" }, ...rollableOptions(party)];
  const who = party.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const difficulty = played.test.difficulty as number | null;
  const answer = await ask({
    title: "QUATUOR.request.title",
    submit: "QUATUOR.request.send",
    initial: { ref: "", difficulty, hidden: false, blind: false, who: who.map(({ value }) => value) },
    controls: () => [
      selectInput("ref", "QUATUOR.request.what", options),
      numberInput("difficulty", played.test.difficultyLabel, { nullable: true }),
      checkInput("hidden", "QUATUOR.request.hidden"),
      checkInput("blind", "QUATUOR.request.blind"),
      ticksInput("who", "QUATUOR.request.who", who),
    ],
    check(values) {
      if (values.who.length === 0) throw new Refusal("QUATUOR.refuse.nobody");
    },
  });
  if (!answer) return null;
  const { who: chosen, ...asked } = answer.values;
  const name = options.find(({ value }) => value === asked.ref)?.label ?? "";
  const targets = party.filter(({ uuid }) => chosen.includes(uuid)).map(partyOf);
  return { kind: requestCard, data: { ...asked, game: played.id, label: name }, targets, mode: "public" };
}
