/** The general settings. None depends on the data. */
export const SETTINGS = {
  /** The prior chances on one branch. */
  substitution: 0.15,
  deletion: 0.06,
  insertion: 0.04,
  /** How steeply a change grows rarer with its phonetic cost. */
  steepness: 1,
  /** How many observations the level above is worth: of a context, a branch and all branches. */
  contextPrior: 8,
  branchPrior: 6,
  universalPrior: 1000,
  /** Likewise for the rates of change and loss, and for the root's sequences of sounds. */
  ratePrior: 3,
  rootPrior: 30,
  rounds: 3,
};
