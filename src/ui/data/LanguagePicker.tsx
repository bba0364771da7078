import { useState, type ReactNode } from 'react';

interface LanguagePickerProps {
  readonly names: readonly string[];
  readonly value: string;
  readonly onChange: (name: string) => void;
  /** What choosing no language is called, if that is allowed. */
  readonly none?: string;
}

const MOST_LISTED = 300;

/** A list of languages. Where there are very many, a search narrows it. */
export function LanguagePicker({ names, value, onChange, none }: LanguagePickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const matching = names.filter((name) => name.toLowerCase().includes(search.toLowerCase()));
  const listed = [...new Set([...matching.slice(0, MOST_LISTED), value])].filter(Boolean);
  return (
    <>
      {names.length > MOST_LISTED && (
        <input
          type="search"
          aria-label="Narrow the list of languages"
          placeholder="Narrow the list"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <select aria-label="Language" value={value} onChange={({ target }) => onChange(target.value)}>
        {none && <option value="">{none}</option>}
        {listed.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        {matching.length > MOST_LISTED && (
          <option disabled>and {matching.length - MOST_LISTED} more</option>
        )}
      </select>
    </>
  );
}
