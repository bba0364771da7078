export * from './protoforms/changes.ts';
export * from './protoforms/fixing.ts';
export * from './protoforms/running.ts';
export * from './protoforms/sets.ts';
