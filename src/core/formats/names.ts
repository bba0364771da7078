/** Gives each text back, or else with the first free number after it. Letter case is ignored. */
export function uniqueNames(taken: Iterable<string> = []): (wanted: string) => string {
  const lastNumber = new Map(Array.from(taken, (name) => [name.toUpperCase(), 1]));
  return (wanted) => {
    let name = wanted;
    let number = lastNumber.get(wanted.toUpperCase()) ?? 1;
    while (lastNumber.has(name.toUpperCase())) name = `${wanted}_${++number}`;
    lastNumber.set(name.toUpperCase(), 1).set(wanted.toUpperCase(), number);
    return name;
  };
}

/** ASCII letters and digits, with single underscores for all else. It may come out empty. */
export function asciiWord(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’ʼ]/gu, '')
    .replace(/[^A-Za-z0-9]+/g, '_')
    .slice(0, 60)
    .replace(/^_|_$/g, '');
}
