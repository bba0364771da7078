/** The general settings. None depends on the data. */
export const SETTINGS = {
  /** The prior chances on one branch. */
  substitution: 0.15,
  deletion: 0.065,
  insertion: 0.04,
  /** How many times likelier these are than other losses, insertions and substitutions. */
  finalLoss: 5,
  glottalLoss: 9,
  edgeInsertion: 2,
  vowelShift: 1.6,
  /** How steeply a change grows rarer with its phonetic cost. */
  steepness: 1.6,
  /** How many observations the level above is worth: of a context, a branch and all branches. */
  contextPrior: 50,
  branchPrior: 40,
  universalPrior: 2000,
  /** Likewise for the rates of change and loss, and for the root's sequences of sounds. */
  ratePrior: 5,
  rootPrior: 80,
  rounds: 3,
  /** The transducers: the variance of a weight, and the steps of L-BFGS in each round. */
  variance: 0.1,
  steps: 8,
  sampledRounds: 2,
  roundSweeps: 2,
  /** A sound that the fast stage gives less chance than this is never drawn. */
  leastOpen: 0.002,
  samples: 16,
  /** Learning from fixed forms: the variance of a weight, and the least power of the models' chances. */
  knownVariance: 0.7,
  trust: 0.6,
};
