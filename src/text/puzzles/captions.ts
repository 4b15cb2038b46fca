/** What a person wrote around a puzzle: its title, the fields beside it, a variant's name. */
import { extentIn, fieldsBeside } from '../lines/fields';
import type { Field } from '../puzzle';
import type { LineText } from '../rules/sections';
import type { Draft } from './draft';
import { lastParagraph, titleAmong, titleBeside, type Title } from './titles';

export interface Captions {
  readonly title?: Title;
  readonly fields?: readonly Field[];
  /** The first line of the paragraph above the puzzle. */
  readonly first?: number;
  /** All its comments and prose, any of which may name a variant. */
  readonly remarks: readonly LineText[];
}

const NONE: Captions = { remarks: [] };

export function captionsOf(draft: Draft): Captions {
  const { above, within = [], notes = [] } = draft;
  const beneath = draft.beneath ? [draft.beneath] : [];
  const fields = draft.fields ?? fieldsOf(draft);
  const lines = [...above, ...within, ...notes, ...beneath];
  if (!fields && !draft.remarks && lines.length === 0) return NONE;
  const remarks = [
    ...lines.filter(({ kind }) => kind !== 'code').map(({ whole }) => whole),
    ...(draft.remarks ?? []),
    ...((!draft.record && fields) || []).map(({ span, value }) => ({ ...span, text: value })),
  ].filter(({ text }) => /[g-z]/i.test(text));
  return {
    title:
      (fields && titleBeside(fields)) ??
      titleAmong(above) ??
      titleAmong(within) ??
      titleAmong(beneath),
    fields,
    first: lastParagraph(above).at(0)?.whole.line,
    remarks,
  };
}

function fieldsOf({ line, givens, state, solution, sections }: Draft): Field[] | undefined {
  if (!line || !givens || givens.grid.foreign || line.kind === 'comment') return undefined;
  if (line.isValue || line.text.includes('\n')) return undefined;
  if (line.kind === 'run' && !line.runs) return undefined;
  const own = [givens, state, solution].flatMap((cut) =>
    cut?.grid.rows[0].line === line.body.line ? extentIn(line, cut) : [],
  );
  const maps = (sections ?? [])
    .flatMap(({ lines }) => lines.filter((map) => map.line === line.body.line))
    .map(({ start, text }) => ({ start, end: start + text.length }));
  return fieldsBeside(
    line,
    [...own, ...maps].sort((a, b) => a.start - b.start),
  );
}
