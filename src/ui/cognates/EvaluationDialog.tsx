import type { ReactNode } from 'react';
import type { Evaluation } from '../../core/cognates/evaluate.ts';
import { counted, listed } from '../../core/wording.ts';
import { Dialog } from '../components/Dialog.tsx';
import { CsvDownload } from '../components/Downloads.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { goToConcept } from './moving.ts';

const MOST_CONCEPTS = 300;

interface EvaluationDialogProps {
  readonly gold: string;
  readonly test: string;
  readonly onClose: () => void;
}

export function EvaluationDialog({ gold, test, onClose }: EvaluationDialogProps): ReactNode {
  const { data, error } = useQuery(project.detection.evaluation, gold, test, MOST_CONCEPTS);
  const scores = data ? scoreRows(data) : [];
  const everyDisagreement = async (): Promise<(string | number)[][]> => [
    ['Concept', 'F', 'Form ID', 'Language', gold, test],
    ...(await project.detection.evaluation(gold, test, Infinity)).disagreements.flatMap(
      ({ concept, f, forms }) =>
        forms.map((form) => [concept, f, form.id, form.language, form.gold, form.test]),
    ),
  ];
  return (
    <Dialog title={`${test}, scored against ${gold}`} onClose={onClose}>
      {!data && <p className="muted">{error ?? 'Comparing…'}</p>}
      {data && (
        <>
          <div className="row">
            <p className="fill">
              Of the pairs among {counted(data.forms, 'word')} that both judge,{' '}
              <strong>{(100 * data.pairs.identical).toFixed(1)}%</strong> are judged alike.
            </p>
            <CsvDownload
              name="scores"
              rows={() => [['Measure', 'Precision', 'Recall', 'F'], ...scores]}
            />
          </div>
          <table className="plain">
            <thead>
              <tr>
                <th>Measure</th>
                <th className="number" title="Low if it joins what the reference keeps apart">
                  Precision
                </th>
                <th className="number" title="Low if it splits what the reference joins">
                  Recall
                </th>
                <th className="number">F</th>
              </tr>
            </thead>
            <tbody>
              {scores.map(([name, ...values]) => (
                <tr key={name}>
                  <td>{name}</td>
                  {values.map((value, at) => (
                    <td key={at} className="number">
                      {value.toFixed(3)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <div className="row">
            <h3 className="fill">Disagreements, worst first</h3>
            <CsvDownload name="disagreements" rows={everyDisagreement} />
          </div>
          <table className="plain">
            <tbody>
              {data.disagreements.map(({ concept, f, forms }) => (
                <tr key={concept}>
                  <td>
                    <button
                      className="link"
                      onClick={() => {
                        onClose();
                        goToConcept(concept);
                      }}
                    >
                      {concept}
                    </button>
                  </td>
                  <td className="hint">
                    {listed([...new Set(forms.map(({ language }) => language))], 3)}
                  </td>
                  <td className="number">{f.toFixed(2)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Dialog>
  );
}

function scoreRows({ bCubed, pairs, sets }: Evaluation): [string, number, number, number][] {
  return Object.entries({
    'B-cubed, per concept': bCubed.perConcept,
    'B-cubed, whole list': bCubed.wholeList,
    ...(bCubed.partial && { 'B-cubed, morphemes': bCubed.partial }),
    'Cognate pairs': pairs,
    'Whole sets': sets,
  }).map(([name, { precision, recall, f }]) => [name, precision, recall, f]);
}
