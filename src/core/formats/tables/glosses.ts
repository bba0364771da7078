import type { Cells } from '../../wordlist/table.ts';

// Everyday meanings that most wordlists share, by which a row or column of glosses is known.
const EVERYDAY = new Set(
  `i you thou he she we they this that here there who what where when how not all many some few
  other one two three four five six seven eight nine ten big long wide thick heavy small short
  narrow thin woman man person child wife husband mother father brother sister animal fish bird dog
  louse snake worm ant pig rat fly mosquito tree forest stick fruit seed leaf root bark flower grass
  rope skin meat flesh blood bone fat egg horn tail feather hair head ear eye nose mouth tooth
  tongue claw fingernail finger foot leg knee hand arm wing belly guts neck back breast heart liver
  drink eat bite suck spit vomit blow breathe laugh cry see hear know think smell fear sleep live
  die kill fight hunt hit cut split scratch dig swim walk run go come lie sit stand turn fall give
  take hold wash pull push throw tie sew count say sing play flow swell sun moon star water rain
  river lake sea salt stone sand dust earth cloud fog sky wind snow ice smoke fire ash ashes burn
  road path mountain house red green yellow white black night day year warm hot cold full new old
  good bad rotten dirty straight round sharp smooth wet dry near far right left name`.split(/\s+/),
);

const HEAD = /^[ -@[-`‘“]*(?:(?:to|the|be) )?([a-z]+)(?=$|[ (,;/._=*?'"’”]|\d)/;

/** How many different everyday meanings the labels name; 0 if too few for a list of glosses. */
export function glossCount(labels: Cells): number {
  const distinct = new Set(labels.filter(Boolean).map((label) => label.toLowerCase()));
  const heads = [...distinct].map((label) =>
    label.length > 50 ? undefined : HEAD.exec(label)?.[1],
  );
  const found = heads.filter((head) => head !== undefined && EVERYDAY.has(head));
  const count = new Set(found).size;
  return count >= 2 && found.length >= distinct.size * (count >= 15 ? 0.1 : 0.25) ? count : 0;
}
