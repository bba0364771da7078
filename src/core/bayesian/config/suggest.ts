/** " Did you mean x?" if one of the known words is near enough, and otherwise ''. */
export function suggestion(word: string, known: Iterable<string>): string {
  let [best, least] = ['', Math.max(2, word.length / 2.5)];
  for (const candidate of known) {
    const [one, other] = [word.toLowerCase().slice(0, 60), candidate.toLowerCase()];
    const isPart =
      one.length > 3 && other.length > 3 && (one.includes(other) || other.includes(one));
    const cost = Math.min(edits(one, other), isPart ? 2 : Infinity);
    if (cost < least || (cost === least && best === '')) [best, least] = [candidate, cost];
  }
  return best && ` Did you mean ${best}?`;
}

function edits(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (let row = 0; row < one.length; row++) {
    const costs = [row + 1];
    for (let at = 0; at < other.length; at++) {
      costs.push(
        Math.min(above[at] + Number(one[row] !== other[at]), above[at + 1] + 1, costs[at] + 1),
      );
    }
    above = costs;
  }
  return above[other.length];
}
