import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import * as tasks from '../services/tasks';

if (parentPort) expose(tasks, nodeEndpoint(parentPort));
