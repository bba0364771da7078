import { parseIni, type Section } from '../../core/bayesian/config/ini.ts';

export interface Editing {
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** Undefined while the text is no INI. */
export function sectionsIn(text: string): Section[] | undefined {
  try {
    return parseIni(text);
  } catch {
    return undefined;
  }
}
