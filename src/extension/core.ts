/** All that the adapters need only later. It is a file of its own in `dist/`, loaded on first use. */
export { default as PQueue } from 'p-queue';
export { createLanguageService, SearchFailedError } from '../language/service';
export { UnwritableError } from '../text/write/unwritable';
export { SearchClient } from '../worker/client';
