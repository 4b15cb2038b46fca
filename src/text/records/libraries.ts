/* eslint-disable @typescript-eslint/no-require-imports -- A plain grid must load none of these. */
import type * as Jsonc from 'jsonc-parser';
import type MarkdownIt from 'markdown-it';
import type * as Papa from 'papaparse';

export function jsonc(): typeof Jsonc {
  // Its main file finds its parts at run time, which a bundle cannot follow.
  return require('jsonc-parser/lib/esm/main.js') as typeof Jsonc;
}

export function papa(): typeof Papa {
  return require('papaparse') as typeof Papa;
}

let markdownParser: ReturnType<typeof MarkdownIt> | undefined;

export function markdown(): ReturnType<typeof MarkdownIt> {
  return (markdownParser ??= (require('markdown-it') as typeof MarkdownIt)({ html: true }).disable(
    'inline',
  ));
}
