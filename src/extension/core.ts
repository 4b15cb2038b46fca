/** All that the adapters need of the core. It is a file of its own in `dist/`, loaded on first use. */
export { createLanguageService, SearchFailedError } from '../language/service';
export { UnwritableError } from '../text/write/unwritable';
export { SearchClient } from '../worker/client';
