/** All that the adapters need only later. It is a file of its own in `dist/`, loaded on first use. */
export { default as PQueue } from 'p-queue';
export { SearchFailedError } from '../language/search/searcher';
export { createServices } from '../services';
export { UnwritableError } from '../text/write/unwritable';
export { SearchClient } from '../worker/client';
