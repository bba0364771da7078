import { useState, type ReactNode } from 'react';
import type { SetFilter } from '../../../workers/project/protoforms.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { ChoiceRow } from '../sounds/ChoiceRow.tsx';
import { Pager, Switch } from '../sounds/parts.tsx';
import { HistoryPanel } from './HistoryPanel.tsx';
import { SET_PLACE, Share } from './parts.tsx';
import { SetPanel } from './SetPanel.tsx';

const PAGE = 100;
const ORDERS = { languages: 'Most languages', concept: 'By concept', doubt: 'Least sure' };
const UNFILTERED: SetFilter = { text: '', order: 'languages', singles: false };

export function SetsTab(): ReactNode {
  const [filter, setFilter] = usePlace('protoforms/filter', UNFILTERED);
  const [chosen, choose] = usePlace(SET_PLACE, '');
  const [from, setFrom] = useState(0);
  const { data } = useQuery(project.protoforms.sets, filter, [from, from + PAGE]);
  const { data: set } = useQuery(project.protoforms.oneSet, chosen, data?.lines.at(0)?.label);
  const refilter = (change: Partial<SetFilter>): void => {
    setFilter({ ...filter, ...change });
    setFrom(0);
    choose('');
  };
  const focusable = data?.lines.find(({ label }) => label === set?.label);
  const count = data?.count ?? 0;
  return (
    <div className="protoforms-sets fill">
      <Panel
        title="Sets"
        flush
        actions={
          <CsvDownload name="protoforms" rows={() => project.protoforms.table('protoforms')} />
        }
        footer={
          count > PAGE && (
            <Pager what="sets" from={from} size={PAGE} count={count} onChange={setFrom} />
          )
        }
      >
        <div className="row protoforms-filters">
          <input
            type="search"
            className="ipa fill"
            aria-label="Find a concept or a protoform"
            placeholder="Find"
            value={filter.text}
            onChange={({ target }) => refilter({ text: target.value })}
          />
          <select
            aria-label="Order"
            value={filter.order}
            onChange={({ target }) => refilter({ order: target.value as SetFilter['order'] })}
          >
            {Object.entries(ORDERS).map(([order, title]) => (
              <option key={order} value={order}>
                {title}
              </option>
            ))}
          </select>
          <Switch
            label="Singles"
            hint="Also list the sets that are found in one language"
            on={filter.singles}
            onChange={(singles) => refilter({ singles })}
          />
        </div>
        <div className="fill scroll" tabIndex={focusable ? undefined : 0}>
          {data?.count === 0 && <EmptyState title="No set fits the filters" />}
          <table className="plain sounds-table" hidden={count === 0}>
            <thead>
              <tr>
                <th>Protoform</th>
                <th>Concept</th>
                <th className="number">
                  <abbr title="Languages">Lgs</abbr>
                </th>
                <th className="number">Confidence</th>
              </tr>
            </thead>
            <tbody>
              {data?.lines.map((line) => (
                <ChoiceRow
                  key={line.label}
                  chosen={line === focusable}
                  onChoose={() => choose(line.label)}
                >
                  <td>
                    <span className="ipa">*{line.tokens.join('')}</span>
                    {!line.isOfRoot && (
                      <span className="small muted clip" title={line.ancestor}>
                        {line.ancestor}
                      </span>
                    )}
                  </td>
                  <td title={line.concept}>
                    <span className="clip">{line.concept}</span>
                  </td>
                  <td className="number">{line.languages}</td>
                  <td className="number">
                    {line.isFixed && <span className="badge good">fixed</span>}
                    {line.confidence !== undefined && <Share value={line.confidence} />}
                  </td>
                </ChoiceRow>
              ))}
            </tbody>
          </table>
        </div>
      </Panel>
      {set && <SetPanel set={set} />}
      {set && <HistoryPanel set={set} />}
    </div>
  );
}
