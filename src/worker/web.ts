import { expose } from 'comlink';
import { tasks } from '../language/tasks';

expose(tasks);
