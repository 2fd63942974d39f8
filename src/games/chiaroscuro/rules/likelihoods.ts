/** How likely the event of a Chance roll is, in the order of `House.chanceTargets`. */
export const LIKELIHOODS = ["veryLikely", "likely", "even", "unlikely", "veryUnlikely"] as const;
