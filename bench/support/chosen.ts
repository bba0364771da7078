/** From each list of choices, those that the script's arguments name, or all if they name none. */
export function chosen<Lists extends string[][]>(...lists: Lists): Lists {
  const asked = process.argv.slice(2);
  const unknown = asked.find((word) => !lists.flat().includes(word));
  if (unknown) throw new Error(`${unknown} is none of ${lists.flat().join(', ')}.`);
  return lists.map((list) => {
    const named = list.filter((word) => asked.includes(word));
    return named.length > 0 ? named : list;
  }) as Lists;
}
