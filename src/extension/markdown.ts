import type { MarkdownIt } from 'markdown-it';
import { drawFence } from '../language/features/markdown';

/** The Markdown preview calls this, to have fenced `sudoku` blocks drawn as grids. */
export function extendMarkdownIt(markdown: MarkdownIt): MarkdownIt {
  const { rules } = markdown.renderer;
  const drawOther = rules.fence;
  rules.fence = (tokens, index, options, env, renderer) => {
    const token = tokens[index];
    const { info, content, map } = token;
    const html = drawFence({ info, content, line: (map?.[0] ?? 0) + 1 });
    if (html === undefined) return drawOther?.(tokens, index, options, env, renderer) ?? '';
    // The token's attributes tell the preview where to scroll.
    return `<div${renderer.renderAttrs(token)}><div class="sudoku-block">${html}</div></div>\n`;
  };
  return markdown;
}
