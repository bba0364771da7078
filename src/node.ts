export { threadPool } from '../workers/node-pool.ts';
