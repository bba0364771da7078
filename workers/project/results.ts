export * from './results/ancestors.ts';
export * from './results/files.ts';
export * from './results/rates.ts';
export * from './results/traces.ts';
export * from './results/trees.ts';
