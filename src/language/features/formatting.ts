/** Format Document and Convert Layout, as an editor asks for them. */
import type { Puzzle } from '../../text/puzzle';
import { linesOf, type TextEdit } from '../../text/write/edits';
import type { Layout } from '../../text/write/layouts';
import type { Core } from '../core';
import { describeRefusals, type Refusal } from './format';
import { isLink } from './format/link';

export interface Formatting {
  readonly edits: readonly TextEdit[];
  /** Another program's format is never rewritten, so its puzzles are converted in this new text. */
  readonly copy?: string;
  /** What had to be left as it is. */
  readonly warning?: string;
  /** Why tidying passed over a puzzle on purpose, if it changed nothing else. */
  readonly note?: string;
}

const TOO_LONG = 'Formatting took too long, so nothing was changed. Try it on a smaller file.';

export async function tidy(
  { searcher }: Core,
  text: string,
  signal?: AbortSignal,
): Promise<Formatting> {
  const done = await searcher.run((tasks) => tasks.formatText(text), { signal });
  if (signal?.aborted) return { edits: [] };
  const note =
    done?.edits.length === 0 && done.passedOver ? describeRefusals([done.passedOver]) : undefined;
  return { edits: done?.edits ?? [], warning: warningOf(done), note };
}

/** @param puzzle The one at the cursor, whose format decides whether the text is rewritten. */
export async function convert(
  { searcher }: Core,
  text: string,
  puzzle: Puzzle,
  layout: Layout,
): Promise<Formatting> {
  if (puzzle.form === 'foreign' && !isLink(linesOf(text), puzzle)) {
    const copy = await searcher.run((tasks) => tasks.copyText(text, layout));
    return { edits: [], copy: copy?.text, warning: warningOf(copy) };
  }
  const done = await searcher.run((tasks) => tasks.formatText(text, layout));
  return { edits: done?.edits ?? [], warning: warningOf(done) };
}

function warningOf(
  done: { readonly refusals: readonly Refusal[] } | undefined,
): string | undefined {
  if (!done) return TOO_LONG;
  return done.refusals.length > 0 ? describeRefusals(done.refusals) : undefined;
}
