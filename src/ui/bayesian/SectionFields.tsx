import { useState, type ReactNode } from 'react';
import { headingOf, withOption, type Section } from '../../core/bayesian/config/ini.ts';
import { SECTIONS, type SectionKind } from '../../core/bayesian/config/options.ts';
import { formValues } from '../../core/bayesian/config/settings.ts';
import { OptionsForm } from '../components/OptionsForm.tsx';
import type { Editing } from './config-editing.ts';

interface SectionFieldsProps extends Editing {
  readonly kind: SectionKind;
  readonly name?: string;
  readonly sections: readonly Section[];
  readonly only: readonly string[];
}

/** Controls for some options of one section. A change rewrites that option's line and no other. */
export function SectionFields({
  text,
  onChange,
  kind,
  name = '',
  sections,
  only,
}: SectionFieldsProps): ReactNode {
  // The config drops a space at the end of a value, after which the user may be about to type.
  const [typed, setTyped] = useState<[key: string, text: string]>();
  const section = sections.find((each) => each.kind === kind && each.name === name);
  const { values, keys } = formValues(kind, section);
  if (typed && typed[1].trim() === (values[typed[0]] ?? '')) values[typed[0]] = typed[1];
  const change = (next: Record<string, unknown>): void => {
    const key = only.find((each) => next[each] !== values[each]);
    if (key === undefined) return;
    const value = next[key];
    setTyped(typeof value === 'string' ? [key, value] : undefined);
    const written = String(value ?? '').trim() || undefined;
    onChange(withOption(text, headingOf({ kind, name }), keys[key] ?? key, written));
  };
  return <OptionsForm schema={SECTIONS[kind]} value={values} onChange={change} only={only} />;
}
