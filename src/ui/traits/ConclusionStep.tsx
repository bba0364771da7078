import { useRef, type ReactNode } from 'react';
import type { ShownStudy } from '../../../workers/project/traits.ts';
import { bestUniversal } from '../../core/traits/comparison.ts';
import { modelName } from '../../core/traits/models.ts';
import { methodOf } from '../../core/traits/report.ts';
import { countTable, varianceTable } from '../../core/traits/tables.ts';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { Checks } from './ChecksStep.tsx';
import { Comparison } from './ComparisonStep.tsx';
import { Rates } from './Rates.tsx';
import { reportPage } from './report-page.ts';
import { TablePanel } from './TablePanel.tsx';

/** The conclusion, and under it the rest of the report as it will be downloaded. */
export function ConclusionStep({ shown }: { shown: ShownStudy }): ReactNode {
  const { study, conclusion, provenance } = shown;
  const { features, description, models } = study;
  const report = useRef<HTMLElement>(null);
  const title = `${features[0].name} and ${features[1].name}`;
  const universal = bestUniversal(models);
  return (
    <div className="step">
      <article ref={report} className="stack report">
        <section className="stack conclusion" aria-label="Conclusion">
          <div className="row">
            <h1 className="fill">{title}</h1>
            <button
              className="primary"
              onClick={() =>
                download('traits-report.html', reportPage(title, report.current as HTMLElement))
              }
            >
              Download the report
            </button>
            <button
              onClick={() =>
                void attempt(
                  project.traits.markdown().then((text) => download('traits-report.md', text)),
                )
              }
            >
              As Markdown
            </button>
          </div>
          {conclusion.findings.map((finding) => (
            <p key={finding}>{finding}</p>
          ))}
          <h2>Keep in mind</h2>
          <ul>
            {[...conclusion.cautions, ...study.warnings].map((caution) => (
              <li key={caution}>{caution}</li>
            ))}
          </ul>
          <h2>Method</h2>
          <p className="hint">{methodOf(study)}</p>
          <code>{provenance.command}</code>
        </section>
        <h1>The data</h1>
        <div className="two-columns">
          <TablePanel table={countTable(features, description)} />
          <TablePanel table={varianceTable(description)} />
        </div>
        <h1>Comparison</h1>
        <Comparison shown={shown} />
        <h1>Fit: {modelName(universal).toLowerCase()}</h1>
        <Rates study={study} model={models.indexOf(universal)} lineage={0} />
        <h1>Checks</h1>
        <Checks study={study} />
      </article>
    </div>
  );
}
