/** The same for names that differ only in letter case, accents, spacing or punctuation. */
export function looseName(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Z}\p{Cf}\sʼʻ`´]+/gu, '');
}
