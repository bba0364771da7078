// A belief that two words are cognate is kept as one byte of log odds.

const STEPS = 14;
const EVEN = 128;

export const NEVER = 0;
export const SURELY = 255;

export const LOG_ODDS = new Float32Array(256).map((_, belief) => (belief - EVEN) / STEPS);
export const PROBABILITY = LOG_ODDS.map((odds) => 1 / (1 + Math.exp(-odds)));

export function beliefOf(logOdds: number): number {
  const steps = (logOdds * STEPS + EVEN + 0.5) | 0;
  return steps < NEVER ? NEVER : steps > SURELY ? SURELY : steps;
}
