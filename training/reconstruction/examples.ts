import { soundOf } from '../../src/core/phonetics/sound.ts';
import { changeCost } from '../../src/core/reconstruction/change-cost.ts';
import { cuesOf } from '../../src/core/reconstruction/cues.ts';
import { fastStage, onStar } from '../../src/core/reconstruction/evidence.ts';
import { fitTree } from '../../src/core/reconstruction/family-tree.ts';
import { prepareFamily } from '../../src/core/reconstruction/family.ts';
import { candidatesOf } from '../../src/core/reconstruction/history.ts';
import { reconstructOptions } from '../../src/core/reconstruction/options.ts';
import { placeWord } from '../../src/core/reconstruction/placing.ts';
import { runContext } from '../../src/core/run/context.ts';
import { flatten } from '../../src/core/trees/flat.ts';
import { distanceToGold, loadFamily } from '../../test/support/protoforms.ts';

export type Examples = Awaited<ReturnType<typeof examplesOf>>;

/** Every set with a linguist's form: its cues, and the right state of each column (-1 if it has none). */
export async function examplesOf(name: string) {
  const { wordlist, tree: given, gold } = await loadFamily(name);
  const [context, settings] = [runContext(), reconstructOptions.parse({})];
  const { tree } = fitTree(flatten(given), wordlist, context.warn);
  const family = prepareFamily(
    wordlist,
    { column: 'COGID', tree, known: new Map(), inventory: [] },
    context,
  );
  const star = onStar(family, settings, context);
  const evidence = fastStage(family, settings, context).atRoot.map((onTree, set) => ({
    onTree,
    onStar: star[set],
  }));
  const { alphabet } = family;
  const { tokens, modelled, sounds, size } = alphabet;
  // A sound that no language has kept is placed like its nearest, under a number past the alphabet.
  const doubled = { ...alphabet, modelled: Uint16Array.of(...modelled, ...modelled) };
  const codeOf = (token: string) => {
    if (tokens.includes(token)) return tokens.indexOf(token);
    const costs = sounds.slice(1, size).map((sound) => changeCost(soundOf(token), sound));
    return tokens.length + 1 + costs.indexOf(Math.min(...costs));
  };
  const sets = family.sets.flatMap((set, index) => {
    const forms = gold.get(set.label);
    if (!forms) return [];
    const { states, starts, width, leaves } = set;
    const first = candidatesOf(set, evidence[index].onTree)
      .map(([[sound]]) => sound)
      .filter(Boolean);
    const guess = Array.from(first, (sound) => tokens[sound]);
    const [nearest] = forms.toSorted(
      (one, other) => distanceToGold(guess, [one]).plain - distanceToGold(guess, [other]).plain,
    );
    const right = Array.from(placeWord(nearest.map(codeOf), set, doubled).sounds, (sound, column) =>
      states.subarray(starts[column], starts[column + 1]).indexOf(sound),
    );
    return {
      states,
      starts,
      width,
      leaves,
      forms,
      right,
      cues: cuesOf(set, evidence[index], family),
    };
  });
  return { name, alphabet, sets };
}
