/** What Endurance compensates besides wounds. Each is a status of that id. */
export const STRAINS = ["shock", "fatigue", "sleepless"] as const;
export type Strain = (typeof STRAINS)[number];

/** As for a wound level: `tested` still hinders, after a failed test. */
export const STRAIN_STATES = ["open", "tested", "compensated"] as const;
export type StrainState = (typeof STRAIN_STATES)[number];

/** The last Endurance test against a strain. */
export interface StrainTest {
  result: StrainState;
  /** The ids of the effects that inflicted it then. */
  causes: string[];
}

/** A strain that someone is under now. */
export interface HeldStrain {
  strain: Strain;
  state: StrainState;
  causes: string[];
}

export function strainLabel(strain: Strain): string {
  return `NADIR.strain.${strain}`;
}

/** A test holds for the causes that it was made against, so a new shock opens the strain again. */
export function strainState(causes: readonly string[], lastTest: StrainTest): StrainState {
  return causes.every((cause) => lastTest.causes.includes(cause)) ? lastTest.result : "open";
}

export function hinders({ state }: HeldStrain): boolean {
  return state !== "compensated";
}
