import { writeTsv } from '../tables/write-tsv.ts';
import type { Writer } from './export.ts';

export const tsv: Writer<'tsv'> = async ({ wordlist }) => writeTsv(wordlist);
export const xlsx: Writer<'xlsx'> = () =>
  Promise.reject(new Error('No spreadsheet can be written yet.'));
