import { expect, test } from 'vitest';
import { fromXSampa } from '../../src/core/phonetics/x-sampa.ts';

test.each([
  ['"TIN', 'ˈθɪŋ'],
  ['t_S_ha:', 't͡ʃʰaː'],
  ['r\\`a~t`', 'ɻa\u0303ʈ'],
  ['b_<a?\\', 'ɓaʕ'],
  ['m a _5_5 _ k_> @', 'm a ⁵⁵ _ kʼ ə'],
  ['ʃuː', 'ʃuː'],
])('X-SAMPA %s is %s', (typed, ipa) => {
  expect(fromXSampa(typed)).toBe(ipa);
});
