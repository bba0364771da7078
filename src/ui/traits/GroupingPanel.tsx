import type { ReactNode } from 'react';
import type { Feature } from '../../core/traits/features.ts';
import { grouped } from '../../core/wording.ts';
import { Panel } from '../components/Panel.tsx';
import { featureTitle, type Setup } from './setup.ts';

const PLACES = ['State 1', 'State 2', 'Leave out'];

export function GroupingPanel({ setup, feature }: { setup: Setup; feature: Feature }): ReactNode {
  const grouping = setup.groupingOf(feature) ?? [[], []];
  const placeOf = (value: string): number =>
    [0, 1].find((state) => grouping[state].includes(value)) ?? 2;
  const move = (moved: string, place: number): void => {
    const side = (state: number): string[] =>
      feature.values
        .map(({ value }) => value)
        .filter((value) => (value === moved ? place : placeOf(value)) === state);
    setup.setGrouping(feature, [side(0), side(1)]);
  };
  return (
    <Panel title={featureTitle(feature)}>
      <table className="plain">
        <thead>
          <tr>
            <th>Value</th>
            <th className="number">Languages</th>
            {PLACES.map((place) => (
              <th key={place} className="number">
                {place}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {feature.values.map(({ value, meaning, count }) => (
            <tr key={value}>
              <td>{meaning || value}</td>
              <td className="number">{grouped(count)}</td>
              {PLACES.map((place, at) => (
                <td key={place} className="number">
                  <input
                    type="checkbox"
                    aria-label={`${meaning || value}: ${place}`}
                    checked={placeOf(value) === at}
                    onChange={({ target }) => move(value, target.checked ? at : 2)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
