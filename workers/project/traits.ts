export * from './traits/data.ts';
export * from './traits/results.ts';
