/** Status effects under which one neither acts nor defends. */
export const HELPLESS_STATUSES = ["dead", "unconscious", "stunned", "neutralised"];

/** Status effects that never outlast the Scène. */
export const PASSING_STATUSES = ["stunned", "surprised", "grabbed"];
