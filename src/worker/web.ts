import { expose } from 'comlink';
import * as tasks from '../language/tasks';

expose(tasks);
