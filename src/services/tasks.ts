/** All that a worker can be asked. */
export * from '../language/tasks';
export * from '../play/tasks';
export * from '../setting/tasks';
