import type { MarkdownIt } from 'markdown-it';
import { mayHoldBlock } from '../../text/records/may-hold-block';
import type { Services } from '../services';

export interface MarkdownPlugin {
  /** The Markdown preview calls this, to have fenced `sudoku` blocks drawn as grids. */
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

export function markdownPreview(services: Services): MarkdownPlugin {
  return { extendMarkdownIt: (markdown) => extend(services, markdown) };
}

function extend({ language }: Services, markdown: MarkdownIt): MarkdownIt {
  const { rules } = markdown.renderer;
  const drawOther = rules.fence;
  rules.fence = (tokens, index, options, env, renderer) => {
    const token = tokens[index];
    const { markup, info, content, map } = token;
    const fence = { info, content, line: (map?.[0] ?? 0) + 1 };
    const html = mayHoldBlock(markup + info) ? language.drawFence(fence) : undefined;
    if (html === undefined) return drawOther?.(tokens, index, options, env, renderer) ?? '';
    // The token's attributes tell the preview where to scroll.
    return `<div${renderer.renderAttrs(token)}><div class="sudoku-block">${html}</div></div>\n`;
  };
  return markdown;
}
