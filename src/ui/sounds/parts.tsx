import type { ReactNode } from 'react';
import { grouped } from '../../core/wording.ts';

export interface TabProps {
  readonly languages: readonly string[];
  readonly cognates: string;
  /** The control that chooses `cognates`, if there is a choice. */
  readonly columnChoice: ReactNode;
}

interface SwitchProps {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): ReactNode {
  return (
    <label className="row sounds-switch" title={hint}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function SoundFilter(props: {
  value: string;
  onChange: (sound: string) => void;
}): ReactNode {
  return (
    <input
      type="search"
      className="ipa sounds-filter"
      aria-label="Only with this sound"
      placeholder="Only this sound"
      value={props.value}
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}

interface PagerProps {
  readonly what: string;
  readonly from: number;
  readonly size: number;
  readonly count: number;
  readonly onChange: (from: number) => void;
}

export function Pager({ what, from, size, count, onChange }: PagerProps): ReactNode {
  if (count <= size) return null;
  return (
    <span className="row small muted">
      <button
        className="quiet"
        aria-label={`Previous ${what}`}
        disabled={from === 0}
        onClick={() => onChange(from - size)}
      >
        ‹
      </button>
      {grouped(from + 1)}–{grouped(Math.min(from + size, count))} of {grouped(count)} {what}
      <button
        className="quiet"
        aria-label={`Next ${what}`}
        disabled={from + size >= count}
        onClick={() => onChange(from + size)}
      >
        ›
      </button>
    </span>
  );
}
