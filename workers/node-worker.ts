import { parentPort, type MessagePort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { taskRunner } from './tasks.ts';

expose(taskRunner(), nodeEndpoint(parentPort as MessagePort));
