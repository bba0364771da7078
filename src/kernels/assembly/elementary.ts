// JavaScript engines differ in the last digit of these. WebAssembly's arithmetic does not.

export function exp(power: f64): f64 {
  return Math.exp(power);
}

export function log(value: f64): f64 {
  return Math.log(value);
}
