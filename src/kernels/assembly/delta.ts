// Delta scores of quartets of languages, four quartets at a time.

/** Differences below this share of a sum of distances are the rounding of single precision. */
const ROUNDING: f32 = 1e-6;

/**
 * Adds the score of each quartet whose last language is `fourth` to the f64 `sums` of its four.
 * `triangle` holds f32 distances row by row; `scratch` is an f32 per language, all 0 between calls.
 */
export function addQuartets(triangle: usize, fourth: i32, scratch: usize, sums: usize): void {
  const fourthRow = rowOf(triangle, fourth);
  for (let third = 2; third < fourth; third++) {
    const thirdRow = rowOf(triangle, third);
    const thirdFourth = v128.load_splat<f32>(fourthRow + third * 4);
    for (let second = 1; second < third; second++) {
      const secondRow = rowOf(triangle, second);
      const secondThird = v128.load_splat<f32>(thirdRow + second * 4);
      const secondFourth = v128.load_splat<f32>(fourthRow + second * 4);
      const limit = i32x4.splat(second);
      const rounding = f32x4.splat(ROUNDING);
      let firsts = i32x4(0, 1, 2, 3);
      let total = f32x4.splat(0);
      for (let at: usize = 0; at < usize(second * 4); at += 16) {
        const one = f32x4.add(v128.load(secondRow + at), thirdFourth);
        const two = f32x4.add(v128.load(thirdRow + at), secondFourth);
        const three = f32x4.add(v128.load(fourthRow + at), secondThird);
        const higher = f32x4.pmax(one, two);
        const lower = f32x4.pmin(one, two);
        const largest = f32x4.pmax(higher, three);
        const middle = f32x4.pmax(lower, f32x4.pmin(higher, three));
        const range = f32x4.sub(largest, f32x4.pmin(lower, three));
        const counts = v128.and(
          i32x4.lt_s(firsts, limit),
          f32x4.gt(range, f32x4.mul(largest, rounding)),
        );
        const scores = v128.and(f32x4.div(f32x4.sub(largest, middle), range), counts);
        v128.store(scratch + at, f32x4.add(v128.load(scratch + at), scores));
        total = f32x4.add(total, scores);
        firsts = i32x4.add(firsts, i32x4.splat(4));
      }
      const sum =
        f32x4.extract_lane(total, 0) +
        f32x4.extract_lane(total, 1) +
        f32x4.extract_lane(total, 2) +
        f32x4.extract_lane(total, 3);
      add(sums, second, sum);
      add(sums, third, sum);
      add(sums, fourth, sum);
    }
    // Emptied often, since single precision cannot take many more terms.
    for (let first = 0; first < third; first++) {
      add(sums, first, load<f32>(scratch + first * 4));
      store<f32>(scratch + first * 4, 0);
    }
  }
}

function rowOf(triangle: usize, row: i32): usize {
  return triangle + row * (row - 1) * 2;
}

function add(sums: usize, language: i32, score: f32): void {
  store<f64>(sums + language * 8, load<f64>(sums + language * 8) + score);
}
