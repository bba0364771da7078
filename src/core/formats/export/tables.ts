import { writeTsv } from '../tables/write-tsv.ts';
import type { Writer } from './export.ts';

export const tsv: Writer<'tsv'> = async ({ wordlist }) => writeTsv(wordlist);

export const xlsx: Writer<'xlsx'> = async ({ wordlist }, { wide }) => {
  const { workbookOf } = await import('../tables/own-workbook.ts');
  const { writeWorkbook } = await import('../tables/workbook.ts');
  return writeWorkbook(workbookOf(wordlist, wide));
};
