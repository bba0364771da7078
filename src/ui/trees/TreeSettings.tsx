import { useState, type ReactNode } from 'react';
import { treeOptions } from '../../core/trees/options.ts';
import { counted, grouped, listed } from '../../core/wording.ts';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { PmiChoice } from '../distances/PmiChoice.tsx';
import { placeOf, setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { LanguageChooser, useChosenLanguages } from './LanguageChooser.tsx';
import { buildTree, useTreeOptions } from './settings.ts';

export function TreeSettings({
  hasWords,
  languages,
}: {
  hasWords: boolean;
  languages: number;
}): ReactNode {
  const [options, setOptions] = useTreeOptions();
  const [isChoosing, setChoosing] = useState(false);
  const { data: columns } = useQuery(project.projects.columns);
  const { chosen, error } = useChosenLanguages(options);
  const groups = [...(options.family ?? []), ...(options.area ?? [])];
  const form = { schema: treeOptions, value: options, onChange: setOptions, columns };
  const startTree = (): void => {
    if (placeOf('trees/tab') === 'network') setPlace('trees/tab', 'tree');
    void buildTree(options);
  };
  const startNetwork = (): void => {
    setPlace('trees/tab', 'network');
    void attempt(project.trees.buildNetwork(options));
  };
  const footer = (
    <>
      <button className="primary" onClick={startTree}>
        Build tree
      </button>
      <button onClick={startNetwork}>Build network</button>
    </>
  );
  return (
    <Panel title="Settings" className="tree-settings" footer={footer}>
      <div className="field">
        <button onClick={() => setChoosing(true)}>Choose languages…</button>
        <span className="hint">
          {error ??
            (chosen.length === languages
              ? `All ${counted(languages, 'language')}`
              : `${grouped(chosen.length)} of ${counted(languages, 'language')}`)}
          {groups.length > 0 && `: ${listed(groups, 3)}`}
        </span>
      </div>
      <OptionsForm {...form} only={hasWords ? ['measure', 'method', 'bootstrap'] : ['method']} />
      {hasWords && <PmiChoice />}
      <OptionsForm {...form} only={['rooting', 'outgroup']} />
      <details>
        <summary>More options</summary>
        <div className="stack">
          {hasWords && (
            <OptionsForm
              {...form}
              only={[
                'cognates',
                'concepts',
                'excludeLoans',
                'minShared',
                'gapOpen',
                'gapExtend',
                'seed',
              ]}
            />
          )}
          <OptionsForm {...form} only={['zeroNegative']} />
        </div>
      </details>
      {isChoosing && <LanguageChooser onClose={() => setChoosing(false)} />}
    </Panel>
  );
}
