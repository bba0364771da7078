/** Wells's X-SAMPA, as pairs of code and IPA. Small letters not listed stand for themselves. */
const CODES = String.raw`
  A ɑ  B β  C ç  D ð  E ɛ  F ɱ  G ɣ  H ɥ  I ɪ  J ɲ  K ɬ  L ʎ  M ɯ  N ŋ  O ɔ  P ʋ  Q ɒ  R ʁ  S ʃ
  T θ  U ʊ  V ʌ  W ʍ  X χ  Y ʏ  Z ʒ  @ ə  { æ  } ʉ  & ɶ  1 ɨ  2 ø  3 ɜ  4 ɾ  5 ɫ  6 ɐ  7 ɤ  8 ɵ  9 œ
  ? ʔ  : ː  " ˈ  % ˌ  ' ʲ  ~ ̃  = ̩  ^ ꜛ  ! ꜜ
  h\ ɦ  j\ ʝ  l\ ɺ  p\ ɸ  r\ ɹ  s\ ɕ  v\ ʋ  x\ ɧ  z\ ʑ  B\ ʙ  G\ ɢ  H\ ʜ  I\ ᵻ  J\ ɟ  K\ ɮ  L\ ʟ
  M\ ɰ  N\ ɴ  O\ ʘ  R\ ʀ  U\ ᵿ  X\ ħ  @\ ɘ  3\ ɞ  ?\ ʕ  <\ ʢ  >\ ʡ  !\ ǃ  |\ ǀ  |\|\ ǁ  =\ ǂ  :\ ˑ
  d´ ɖ  l´ ɭ  n´ ɳ  r´ ɽ  s´ ʂ  t´ ʈ  z´ ʐ  r\´ ɻ  @´ ɚ  ´ ˞
  b_< ɓ  d_< ɗ  g_< ɠ  J\_< ʄ  G\_< ʛ
  _h ʰ  _w ʷ  _j ʲ  _G ˠ  _?\ ˤ  _n ⁿ  _l ˡ  _> ʼ  _0 ̥  _v ̬  _t ̤  _k ̰  _d ̪  _a ̺  _m ̻  _^ ̯  _= ̩  _~ ̃
  _" ̈  _+ ̟  _- ̠  _r ̝  _o ̞  _} ̚  _X ̆  _e ̴  _A ̘  _q ̙  _O ̹  _c ̜  _x ̽  _N ̼
  _T ̋  _H ́  _M ̄  _L ̀  _B ̏  _R ̌  _F ̂  _ ͡  _1 ¹  _2 ²  _3 ³  _4 ⁴  _5 ⁵`;

// A template cannot hold the backtick of the retroflexes, so the table has ´ in its place.
const words = CODES.replaceAll('´', '`').trim().split(/\s+/);

/** From each code to its IPA. */
export const X_SAMPA: ReadonlyMap<string, string> = new Map(
  words.flatMap((code, at) => (at % 2 === 0 ? [[code, words[at + 1]] as const] : [])),
);

const LONGEST_CODE = 4;

/** The longest code is taken first, and whatever is no code, IPA included, stays as it is. */
export function fromXSampa(text: string): string {
  let ipa = '';
  for (let at = 0; at < text.length;) {
    let length = LONGEST_CODE;
    while (length > 1 && !X_SAMPA.has(text.slice(at, at + length))) length--;
    const code = text.slice(at, at + length);
    // An underscore is a tie bar only between letters; on its own it parts words.
    const partsWords = code === '_' && !/^\S_\S$/.test(text.slice(Math.max(0, at - 1), at + 2));
    ipa += partsWords ? code : (X_SAMPA.get(code) ?? code);
    at += code.length;
  }
  return ipa;
}
