export { threadPool } from '../workers/node-pool.ts';
export { filesAt } from './cli/input-files.ts';
