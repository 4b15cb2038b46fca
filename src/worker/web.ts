import { expose } from 'comlink';
import * as tasks from '../services/tasks';

expose(tasks);
