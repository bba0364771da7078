import type { ReactNode } from 'react';
import type { Preview } from '../../../workers/project/bayesian.ts';
import { withOption } from '../../core/bayesian/config/ini.ts';
import { distributionText } from '../../core/bayesian/model/distribution.ts';
import { counted, grouped, listed } from '../../core/wording.ts';
import { Figure } from '../charts/Figure.tsx';
import { Lines } from '../charts/Lines.tsx';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { seriesColour } from '../components/series.ts';
import { Tabs } from '../components/Tabs.tsx';
import { project } from '../shell/project.ts';
import { attempt, tell } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { TreeView } from '../trees/TreeView.tsx';
import { CharacterMatrix } from './CharacterMatrix.tsx';
import { sectionsIn, type Editing } from './config-editing.ts';
import { ValueInput } from './EntryList.tsx';

type Shown = { readonly preview: Preview };

export function PreviewTabs({
  preview,
  isValid,
  ...editing
}: Shown & Editing & { isValid: boolean }): ReactNode {
  const scrolling = (content: ReactNode): ReactNode => (
    <div className="stack fill scroll preview" tabIndex={0}>
      {content}
    </div>
  );
  const tabs = [
    { id: 'summary', title: 'Summary', content: scrolling(<Summary preview={preview} />) },
    {
      id: 'characters',
      title: 'Characters',
      content: isValid && <CharacterMatrix datasets={preview.datasets} />,
    },
    { id: 'dates', title: 'Dates', content: scrolling(<Dates preview={preview} />) },
    { id: 'constraints', title: 'Constraints', content: <AnalysisTree which="constraints" /> },
    { id: 'start', title: 'Starting tree', content: <AnalysisTree which="start" /> },
    {
      id: 'priors',
      title: 'Priors',
      content: scrolling(<Priors preview={preview} {...editing} />),
    },
  ];
  return <Tabs place="bayesian/preview" label="Views of the analysis" tabs={tabs} />;
}

function Summary({ preview }: Shown): ReactNode {
  const { languages, datasets, addOns, warnings, omissions, methods } = preview;
  const [paragraph, ...references] = methods.trim().split('\n\n');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(methods).then(() => tell('Copied the methods.'));
  return (
    <>
      <p className={`notice ${addOns.length > 0 ? 'warning' : 'good'}`}>
        {counted(languages, 'language')}.{' '}
        {addOns.length > 0
          ? `The XML needs ${listed(addOns)}. Add-ons are installed with BEAST’s package manager.`
          : 'The XML runs in BEAST 2.7 with no add-on.'}
      </p>
      {warnings.map((warning) => (
        <p key={warning} className="notice warning small">
          {warning}
        </p>
      ))}
      {datasets.length > 0 && (
        <table className="plain" aria-label="Datasets">
          <thead>
            <tr>
              <th>Data</th>
              <th>Model</th>
              {['Features', 'Characters', 'Missing', 'Rates'].map((heading) => (
                <th key={heading} className="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {datasets.map(({ name, model, features, characters, missing, rates }) => (
              <tr key={name}>
                <td>{name}</td>
                <td>{model}</td>
                <td className="number">{grouped(features)}</td>
                <td className="number">{grouped(characters)}</td>
                <td className="number">{(100 * missing).toFixed(1)}%</td>
                <td className="number">{rates || 1}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {omissions.map((omission) => (
        <p key={omission} className="notice small">
          {omission}
        </p>
      ))}
      <div className="row">
        <h3 className="fill">Methods</h3>
        <button className="quiet" onClick={() => void attempt(copy())}>
          Copy
        </button>
      </div>
      <p className="prose">{paragraph}</p>
      {references.map((reference) => (
        <p key={reference} className="hint prose">
          {reference}
        </p>
      ))}
    </>
  );
}

function Dates({ preview: { dates } }: Shown): ReactNode {
  if (dates.length === 0) {
    return (
      <EmptyState title="Nothing is dated">
        Branch lengths will be amounts of change. For a tree in years, add under Dates the age of a
        group or of an ancient language.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="figures">
        {dates.map(({ name, age, members, density }, at) =>
          density.length === 0 ? (
            <p key={name} className="notice">
              {name} is fixed at {age}.
            </p>
          ) : (
            <Figure
              key={name}
              name={`date-${at + 1}`}
              title={
                <span title={members}>
                  {name}: {age}
                </span>
              }
            >
              {(width) => (
                <Lines
                  label={`The density of the age of ${name}`}
                  width={width}
                  height={150}
                  xTitle="Age before the present"
                  series={[{ points: density, colour: seriesColour(0) }]}
                />
              )}
            </Figure>
          ),
        )}
      </div>
      <p className="hint">
        Dates, constraints and the tree prior act together. To see what they imply, run once with
        “Ignore the data”.
      </p>
    </>
  );
}

function AnalysisTree({ which }: { which: 'constraints' | 'start' }): ReactNode {
  const { data: tree } = useQuery(project.bayesian.tree, which);
  if (which === 'constraints' && tree?.parents.every((parent) => parent <= 0)) {
    return (
      <EmptyState title="Any tree is allowed">
        To keep groups together, choose “Keep the known groups” under Tree, or date them.
      </EmptyState>
    );
  }
  return tree && <TreeView tree={tree} name={which} />;
}

function Priors({ preview: { priors }, text, onChange }: Shown & Editing): ReactNode {
  const sections = sectionsIn(text);
  const entries = sections?.find(({ kind }) => kind === 'priors')?.entries ?? [];
  const rows = priors.map(({ key, title, value, lower, upper }) => [
    key,
    title,
    distributionText(value),
    lower,
    upper,
  ]);
  return (
    <>
      <table className="plain priors" aria-label="Priors">
        <thead>
          <tr>
            <th>Parameter</th>
            <th>Prior</th>
            <th>Within</th>
          </tr>
        </thead>
        <tbody>
          {priors.map(({ key, title, value, lower, upper }) => (
            <tr key={key}>
              <td>
                {title}
                <div className="hint">{key}</div>
              </td>
              <td>
                <ValueInput
                  aria-label={`Prior of ${key}`}
                  placeholder={distributionText(value)}
                  value={entries.find((entry) => entry.key === key)?.value ?? ''}
                  onChange={(next) =>
                    sections && onChange(withOption(text, 'priors', key, next || undefined))
                  }
                />
              </td>
              <td>
                {lower} to {upper < Infinity ? upper : '∞'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <p className="hint fill">
          Type a number to fix a parameter, or uniform(a, b), normal(mean, sd), lognormal(M, S),
          exponential(mean), gamma(shape, scale) or beta(a, b).
        </p>
        <CsvDownload
          name="priors"
          rows={() => [['Key', 'Parameter', 'Prior', 'Lower', 'Upper'], ...rows]}
        />
      </div>
    </>
  );
}
