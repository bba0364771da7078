import type { ReactNode } from 'react';
import { percent } from '../../core/wording.ts';
import { setPlace, usePlace } from '../shell/place.ts';
import { Switch } from '../sounds/parts.tsx';

export const SET_PLACE = 'protoforms/set';
export const BRANCH_PLACE = 'protoforms/branch';
export const LAW_PLACE = 'protoforms/law';

export function showSet(label: string): void {
  setPlace(SET_PLACE, label);
  setPlace('protoforms/tab', 'sets');
}

export function showLaw(node: number, rule: string): void {
  setPlace(BRANCH_PLACE, node);
  setPlace(LAW_PLACE, rule);
  setPlace('protoforms/tab', 'changes');
}

export function Share({ value }: { value: number }): ReactNode {
  return (
    <span className="protoforms-share">
      <span className="bar" aria-hidden>
        <span style={{ width: percent(value) }} />
      </span>
      <span>{percent(value)}</span>
    </span>
  );
}

/** Whether changes that fail more often than they hold are shown, and the switch for that. */
export function useSporadic(): [boolean, ReactNode] {
  const [on, set] = usePlace('protoforms/sporadic', false);
  const hint = 'Also the changes that have more exceptions than examples';
  return [
    on,
    <Switch key="sporadic" label="Sporadic changes" hint={hint} on={on} onChange={set} />,
  ];
}
