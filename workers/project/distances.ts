export * from './distances/families.ts';
export * from './distances/heat-map.ts';
export * from './distances/pair.ts';
export * from './distances/sounds.ts';
