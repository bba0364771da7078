import type { ReactNode } from 'react';
import { Field } from '../components/Field.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { useTreeOptions } from '../trees/settings.ts';

/** Which matrix scores the words for distances and trees. It shows once there is more than one. */
export function PmiChoice(): ReactNode {
  const { data: own } = useQuery(project.distances.ownPmi);
  const [options, setOptions] = useTreeOptions();
  if (!own) return null;
  const choose = (isOwn: boolean): void =>
    setOptions({ ...options, pmi: isOwn ? { scores: own.pmi.scores } : undefined });
  return (
    <Field
      label="PMI matrix"
      hint="The scores of sounds with which distances and trees compare words"
    >
      {(control) => (
        <select
          {...control}
          value={options.pmi ? 'own' : 'shipped'}
          onChange={({ target }) => choose(target.value === 'own')}
        >
          <option value="shipped">Etymon’s, from the ASJP database</option>
          <option value="own">{own.file ?? 'Trained on this list'}</option>
        </select>
      )}
    </Field>
  );
}
