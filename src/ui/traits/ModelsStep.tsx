import type { ReactNode } from 'react';
import { traitOptions } from '../../core/traits/options.ts';
import { scalingNote } from '../../core/traits/prior.ts';
import { cellText } from '../../core/traits/tables.ts';
import { Figure } from '../charts/Figure.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import type { SetupProps } from './DataStep.tsx';
import { TransitionDiagram } from './TransitionDiagram.tsx';

const TITLES = {
  independent: 'Independent features: four rates',
  dependent: 'Dependent features: eight rates',
};

export function ModelsStep({ setup, preview, obstacle }: SetupProps): ReactNode {
  const prior = preview?.prior;
  return (
    <div className="with-sidebar fill">
      <Panel title="Prior and sampling">
        <OptionsForm
          schema={traitOptions}
          value={setup.options}
          onChange={setup.setOptions}
          only={['priorMedian', 'priorSpread', 'draws', 'seed']}
        />
      </Panel>
      <Panel title="Four models">
        <p>
          Two features make four states. Along the branches of a tree, one feature changes at a
          time. If the features are <strong>independent</strong>, each changes at rates of its own.
          If they are <strong>dependent</strong>, those rates differ with the value of the other
          feature.
        </p>
        {preview && (
          <div className="figures">
            {(['independent', 'dependent'] as const).map((features) => (
              <Figure key={features} title={TITLES[features]} name={`${features}-model`}>
                {(width) => (
                  <TransitionDiagram pair={preview.features} features={features} width={width} />
                )}
              </Figure>
            ))}
          </div>
        )}
        <p>
          Either model has <strong>universal</strong> rates, one set for all lineages, or{' '}
          <strong>lineage-specific</strong> rates, a set for each. That makes four models. Each is
          averaged over all trees of each family.
        </p>
        {prior ? (
          <p className="notice">
            {`Each rate has a log-normal prior. It expects ${[-1.96, 1.96].map((side) => cellText(prior.median * prior.depth * Math.exp(side * prior.spread))).join(' to ')} changes (central 95%) on the way from the root of a typical family to a language. `}
            {prior.scaled && scalingNote(prior)}
          </p>
        ) : (
          obstacle && <p className="notice warning">{obstacle}</p>
        )}
      </Panel>
    </div>
  );
}
