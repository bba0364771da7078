export { codeBinary, type BinaryMatrix } from '../../bayesian/model/binary-coding.ts';
export { exportWordlist, zipFiles, type Results } from './export.ts';
export { EXPORT_FORMATS, type FormatName, type FormatOptions } from './formats.ts';
