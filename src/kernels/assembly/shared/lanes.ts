/** Arithmetic on four floats at once. */
export class Lanes {
  /** Natural logarithms to within 0.006, from the floats' exponents and a parabola between them. */
  @inline static logs(values: v128): v128 {
    const unit = f32x4.splat(1.0 / 8388608.0);
    const straight = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(values, f32x4.splat(1))), unit);
    const part = f32x4.mul(f32x4.convert_i32x4_s(v128.and(values, i32x4.splat(0x7fffff))), unit);
    const bend = f32x4.mul(f32x4.mul(part, f32x4.splat(0.3466)), f32x4.sub(f32x4.splat(1), part));
    return f32x4.mul(f32x4.add(straight, bend), f32x4.splat(0.693147));
  }

  /** `sum + weight × values`. */
  @inline static plusTimes(sum: v128, weight: f32, values: v128): v128 {
    return f32x4.add(sum, f32x4.mul(f32x4.splat(weight), values));
  }

  @inline static log(value: f32): f32 {
    return f32x4.extract_lane(Lanes.logs(f32x4.splat(value)), 0);
  }

  // Unlike `min` and `max`, these need not look for NaN.
  @inline static lesser(one: f32, other: f32): f32 {
    return f32x4.extract_lane(f32x4.pmin(f32x4.splat(one), f32x4.splat(other)), 0);
  }

  @inline static greater(one: f32, other: f32): f32 {
    return f32x4.extract_lane(f32x4.pmax(f32x4.splat(one), f32x4.splat(other)), 0);
  }
}
