import { LIMITS } from "../../rules/limits.ts";
import { refuseIf } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { DocumentSource } from "../actors/changes.ts";
import { optionsOf, pipsInput, textInput } from "../forms/controls.ts";
import type { Form, Preview } from "../forms/form.ts";
import type { Client } from "../play/client.ts";
import { showForm } from "../play/prompts.ts";
import { t } from "../text.ts";
import { type DraftNpc, npcPreview } from "./preview.ts";
import { NPC_LEVELS, NPC_ROLES, type NpcKind, type NpcRules } from "./recipe.ts";
import { npcLabel, type NpcSource, npcSource } from "./source.ts";

/** More would push the dialog's button off a small screen. */
const MOST_FOES = 6;

export interface NpcTable {
  /** The game's compendium, in the user's language. */
  catalogue: readonly DocumentSource[];
  /** The characters present tonight. */
  party: readonly ActorState[];
  /** The data model of an actor that is not saved. */
  draft(source: NpcSource): DraftNpc;
}

interface NpcValues extends NpcKind {
  name: string;
}

interface Candidate extends NpcKind {
  source: NpcSource;
  preview: Preview;
}

export function npcKinds(rules: NpcRules): NpcKind[] {
  const kinds = NPC_LEVELS.flatMap((level) => NPC_ROLES.map((role) => ({ level, role })));
  return kinds.filter((kind) => !rules.whyNot?.(kind));
}

/** A form's preview cannot wait, so every kind is worked out before it opens. */
function candidatesOf(client: Client, rules: NpcRules, table: NpcTable): Promise<Candidate[]> {
  const standing = table.party.filter((hero) => !hero.incapacity()).slice(0, MOST_FOES);
  const sparring = npcSource(rules, { level: "regular", role: "fighter" }, table.catalogue);
  const foes = standing.length > 0 ? standing : [table.draft(sparring)];
  const candidates = npcKinds(rules).map(async (kind) => {
    const source = npcSource(rules, kind, table.catalogue);
    return { ...kind, source, preview: await npcPreview(client, rules, table.draft(source), foes) };
  });
  return Promise.all(candidates);
}

/** Asks for a name, a level and a role. Undefined when the GM gives up. */
export async function askForNpc(client: Client, rules: NpcRules, table: NpcTable): Promise<NpcSource | undefined> {
  const candidates = await candidatesOf(client, rules, table);
  const candidateFor = ({ level, role }: NpcKind): Candidate | undefined =>
    candidates.find((each) => each.level === level && each.role === role);
  const levels = optionsOf(NPC_LEVELS, (level) => npcLabel(rules, level));
  const roles = optionsOf(NPC_ROLES, (role) => npcLabel(rules, role));
  const form: Form<NpcValues> = {
    title: "QUATUOR.npc.title",
    text: t("QUATUOR.npc.text"),
    submit: "QUATUOR.npc.create",
    initial: { name: "", level: "regular", role: "fighter" },
    controls: (values) => [
      textInput("name", "QUATUOR.field.name", { max: LIMITS.name, placeholder: candidateFor(values)?.source.name }),
      pipsInput("level", "QUATUOR.npc.level", levels),
      pipsInput("role", "QUATUOR.npc.role", roles),
    ],
    preview(values) {
      refuseIf(rules.whyNot?.(values));
      return candidateFor(values)?.preview ?? {};
    },
  };
  const result = await showForm(client, form);
  const source = result && candidateFor(result.values)?.source;
  return source ? { ...source, name: result.values.name || source.name } : undefined;
}
