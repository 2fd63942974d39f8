/** The dialogs in which the GM names, changes, removes and brings back a gauge. */
import { DAYS_CLOCK } from "../../engine/active-effects/endings.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import {
  checkInput,
  type Control,
  numberInput,
  type Option,
  pipsInput,
  selectInput,
  textInput,
} from "../../engine/forms/controls.ts";
import type { Form } from "../../engine/forms/form.ts";
import { GAUGE, type Gauge } from "../../engine/gauges/gauge.ts";
import { isSameName, poolOfGauge } from "../../engine/gauges/pools.ts";
import type { Client } from "../../engine/play/client.ts";
import { confirm, showForm } from "../../engine/play/prompts.ts";
import { t } from "../../engine/text.ts";
import { initialValue } from "../../rules/field-values.ts";
import { Refusal } from "../../rules/refusal.ts";

/** A list of gauges: that of all characters, or one actor's own. Its functions read the world as it is. */
export interface GaugeList {
  /** A translated sentence that says whose they are. */
  text: string;
  /** The clock buttons that can refill one. */
  periods: readonly Option[];
  gauges(): readonly Gauge[];
  holders(): ActorState[];
  /** The other gauges that its holders have, whose names are taken. */
  others(): readonly Gauge[];
  /** Gauges that its holders lack. A new one of the same name is the same gauge to powers and effects. */
  models(): readonly Gauge[];
}

const MOST_PIPS = 3;
const NEW_GAUGE: Gauge = initialValue(GAUGE);

function namesake(gauges: readonly Gauge[], { name }: Gauge): Gauge | undefined {
  return gauges.find((other) => isSameName(other.name, name));
}

function checkName(list: GaugeList, gauge: Gauge): void {
  if (gauge.name === "") throw new Refusal("QUATUOR.gauge.noName");
  const siblings = list.gauges().filter(({ id }) => id !== gauge.id);
  const twin = namesake([...siblings, ...list.others().filter(({ isRemoved }) => !isRemoved)], gauge);
  if (twin) throw new Refusal(twin.isRemoved ? "QUATUOR.gauge.twinRemoved" : "QUATUOR.gauge.twin", { name: twin.name });
}

function timeControls({ periods }: GaugeList, { period }: Gauge): Control[] {
  const never = { value: "", label: "QUATUOR.gauge.never" };
  const days = { value: DAYS_CLOCK, label: "QUATUOR.days.title" };
  const controls = [selectInput("period", "QUATUOR.gauge.period", [never, ...periods, days])];
  if (period) controls.push(checkInput("drains", "QUATUOR.gauge.drains"));
  if (period !== DAYS_CLOCK) return controls;
  return [...controls, numberInput("perDay", "QUATUOR.gauge.perDay", { min: 0, hint: "QUATUOR.gauge.perDayHint" })];
}

function gaugeForm(list: GaugeList, initial: Gauge): Form<Gauge> {
  const isInPlay = initial.id !== "" && !initial.isRemoved;
  return {
    title: initial.id ? "QUATUOR.gauge.edit" : "QUATUOR.gauge.add",
    text: list.text,
    submit: initial.isRemoved ? "QUATUOR.gauge.restore" : "QUATUOR.dialog.save",
    initial,
    controls: (gauge) => [
      textInput("name", "QUATUOR.field.name"),
      numberInput("max", "QUATUOR.gauge.max", { min: 1 }),
      checkInput("startsFull", "QUATUOR.gauge.startsFull", { hint: "QUATUOR.gauge.startsFullHint" }),
      ...timeControls(list, gauge),
    ],
    check: (gauge) => checkName(list, gauge),
    alternatives: () => (isInPlay ? [{ id: "remove", label: t("QUATUOR.gauge.remove"), always: true }] : []),
  };
}

async function pickGauge(client: Client, list: GaugeList): Promise<Gauge | undefined> {
  const gauges = list.gauges().toSorted((a, b) => Number(a.isRemoved) - Number(b.isRemoved));
  const [first] = gauges;
  if (!first) return NEW_GAUGE;
  const options = gauges.map(({ id, name, max, isRemoved }) => ({
    value: id,
    label: name,
    note: isRemoved ? t("QUATUOR.gauge.removed") : t("QUATUOR.gauge.upTo", { max }),
  }));
  const choiceInput = options.length > MOST_PIPS ? selectInput : pipsInput;
  const result = await showForm(client, {
    title: "QUATUOR.gauge.title",
    text: list.text,
    submit: "QUATUOR.sheet.edit",
    initial: { id: first.id },
    controls: () => [choiceInput("id", "QUATUOR.gauge.which", options)],
    alternatives: () => [{ id: "add", label: t("QUATUOR.gauge.add"), always: true }],
  });
  if (!result) return undefined;
  return result.alternative ? NEW_GAUGE : gauges.find(({ id }) => id === result.values.id);
}

function confirmRemoval(client: Client, list: GaugeList, gauge: Gauge): Promise<boolean> {
  const values = list.holders().flatMap((holder) => {
    const pool = poolOfGauge(holder, gauge);
    return pool ? `${holder.name}\u00a0${pool.value}` : [];
  });
  const kept = values.length > 0 ? t("QUATUOR.gauge.kept", { values: values.join(", ") }) : "";
  const question = t("QUATUOR.gauge.removeText", { name: gauge.name });
  return confirm(client, "QUATUOR.gauge.remove", `${question} ${kept}`.trim());
}

/** Has the GM add, change or remove one gauge. Gives it as it should now be. */
export async function askGauge(client: Client, list: GaugeList): Promise<Gauge | undefined> {
  const picked = await pickGauge(client, list);
  const result = picked && (await showForm(client, gaugeForm(list, picked)));
  if (!result) return undefined;
  if (result.alternative)
    return (await confirmRemoval(client, list, picked)) ? { ...picked, isRemoved: true } : undefined;

  const taken = [...list.gauges(), ...list.others()];
  const unused = list.models().filter((model) => !taken.some(({ id }) => id === model.id));
  const id = picked.id || (namesake(unused, result.values)?.id ?? client.newId());
  return { ...result.values, id, isRemoved: false };
}
