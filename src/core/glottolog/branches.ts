/**
 * For each path of groups, the one to know it by among these paths: its family, or a subgroup as
 * long as the group above holds more than half of them. '' for an empty path.
 */
export function mainBranches(paths: readonly (readonly string[])[]): string[] {
  const branches = paths.map(([family = '']) => family);
  let members = [...paths.keys()].filter((at) => paths[at].length > 0);
  const half = members.length / 2;
  for (let level = 1; members.length > 0; level++) {
    const sizes = new Map<string, number>();
    for (const at of members) sizes.set(branches[at], (sizes.get(branches[at]) ?? 0) + 1);
    members = members.filter((at) => (sizes.get(branches[at]) ?? 0) > half && paths[at][level]);
    for (const at of members) branches[at] = paths[at][level];
  }
  return branches;
}
