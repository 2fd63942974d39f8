/** What a spell costs its caster. */
import { type Change, t } from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { type Means, type Payment, paymentOf, type Sphere } from "../rules/magic.ts";
import { levelsSpilled, WOUNDS } from "../rules/wounds.ts";
import { change, type ProphecyActor } from "./actor.ts";
import { sphereLabel, woundLabel } from "./labels.ts";

export function meansOf({ reserves, wounds, boxes }: ProphecyActor, sphere: Sphere): Means {
  return { sphere: reserves[sphere], general: reserves.general, wounds, boxes };
}

export function paymentBy(actor: ProphecyActor, sphere: Sphere, cost: number): Payment {
  const payment = paymentOf(cost, meansOf(actor, sphere));
  if (!payment) throw new Refusal("PROPHECY.refuse.beyondMeans", { cost });
  return payment;
}

export function paymentChanges(sphere: Sphere, payment: Payment): Change[] {
  const worst = payment.wounds.at(-1);
  const fullLevels = worst ? levelsSpilled("scratch", worst) : [];
  return [
    change.spend(`reserves.${sphere}`, payment.sphere),
    change.spend("reserves.general", payment.general),
    ...payment.wounds.map((level) => change.raise(`wounds.${level}`, 1)),
    ...fullLevels.map((level) => change.relyOn(`wounds.${level}`)),
  ];
}

/** "Égratignure × 3, Blessure légère" */
export function woundsText({ wounds }: Payment): string {
  const texts = WOUNDS.filter((level) => wounds.includes(level)).map((level) => {
    const count = wounds.filter((each) => each === level).length;
    return count > 1 ? `${t(woundLabel(level))}\u00a0×\u00a0${count}` : t(woundLabel(level));
  });
  return texts.join(", ");
}

/** Nothing for a free spell. */
export function paymentNotes(sphere: Sphere, payment: Payment): string[] {
  const shares = [
    payment.sphere > 0 && t("PROPHECY.cast.fromSphere", { points: payment.sphere, sphere: sphereLabel(sphere) }),
    payment.general > 0 && t("PROPHECY.cast.fromGeneral", { points: payment.general }),
    woundsText(payment),
  ].filter(Boolean);
  return shares.length > 0 ? [t("PROPHECY.cast.cost", { shares: shares.join(", ") })] : [];
}
