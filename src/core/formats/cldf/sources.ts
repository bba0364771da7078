import type { Cells } from '../../wordlist/table.ts';
import { asciiWord, uniqueNames } from '../names.ts';
import type { NewColumn } from './write-table.ts';

const ENTRY = /@(?!comment|string|preamble)\w+\s*[{(]\s*([^\s,]+)\s*,/gi;
const REFERENCE = /(?:[^;[]|\[[^[\]]*\]|\[)+/g;

/** Turns cells of sources into references that the bibliography bears out. */
export class Bibliography {
  text: string;
  private readonly keys = new Map<string, string>();
  private readonly cited = new Map([['', '']]);
  private readonly unique: (wanted: string) => string;

  constructor(bibtex: string) {
    this.text = bibtex;
    for (const [, key] of bibtex.matchAll(ENTRY)) this.keys.set(key.toLowerCase(), key);
    this.unique = uniqueNames(this.keys.values());
  }

  /** A source that the bibliography lacks gets an entry that holds the user's words. */
  column(cells: Cells): NewColumn {
    return { term: 'source', separator: ';', cells: cells.map((cell) => this.cite(cell)) };
  }

  private cite(cell: string): string {
    let references = this.cited.get(cell);
    if (references === undefined) {
      const parts = (cell.match(REFERENCE) ?? []).map((part) => part.trim()).filter(Boolean);
      references = parts.map((part) => this.reference(part)).join(';');
      this.cited.set(cell, references);
    }
    return references;
  }

  private reference(text: string): string {
    const [, source = text, pages] = /^([^[]*[^[\s])\s*\[(.*)\]$/s.exec(text) ?? [];
    let key = this.keys.get(source.toLowerCase());
    if (key === undefined) {
      key = this.unique(/^[\w-]+$/.test(source) ? source : asciiWord(source) || 'source');
      this.keys.set(source.toLowerCase(), key);
      this.text += `\n@misc{${key},\n  note = {${source.replace(/[{}\\\s]+/g, ' ')}}\n}\n`;
    }
    return pages === undefined ? key : `${key}[${pages.replaceAll(';', ',')}]`;
  }
}
