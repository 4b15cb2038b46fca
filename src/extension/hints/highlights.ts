import { ThemeColor, window, type Disposable, type TextEditorDecorationType } from 'vscode';
import { tintedCells } from '../../drawing/tints';
import type { HintPage } from '../../logic/hint';
import { playedText } from '../../text/puzzle';
import { toRange } from '../host/to-vscode';
import type { Services } from '../services';

interface Layer {
  readonly fill: string;
  /** A border of its own for each role, so that colour is not needed to tell them apart. */
  readonly border: { readonly colour: string; readonly style: string };
  cellsOf(stage: HintPage): readonly number[];
}

const HOUSE_FILLS = [
  'editor.findMatchHighlightBackground',
  'merge.incomingContentBackground',
  'merge.currentContentBackground',
  'editor.wordHighlightBackground',
];

/** A cell is drawn by the first layer that has it. */
const LAYERS: readonly Layer[] = [
  {
    fill: 'diffEditor.insertedTextBackground',
    border: { colour: 'charts.green', style: 'solid' },
    cellsOf: ({ place }) => place.map(({ cell }) => cell),
  },
  {
    fill: 'diffEditor.removedTextBackground',
    border: { colour: 'charts.red', style: 'dashed' },
    cellsOf: ({ remove }) => remove.map(({ cell }) => cell),
  },
  {
    fill: 'editor.findMatchHighlightBackground',
    border: { colour: 'charts.blue', style: 'solid' },
    cellsOf: ({ cells }) => cells,
  },
  ...HOUSE_FILLS.map((fill, tint): Layer => ({
    fill,
    // Only high-contrast themes have this colour, and they have no fill.
    border: { colour: 'contrastActiveBorder', style: tint % 2 ? 'dashed' : 'dotted' },
    cellsOf: (page) => tintedCells(page).at(tint) ?? [],
  })),
];

/** Marks a hint's cells in every text editor that shows its document. */
export function hintHighlights({ play: { hints }, documents, context }: Services): Disposable[] {
  let types: TextEditorDecorationType[] | undefined;
  function draw(): void {
    for (const editor of window.visibleTextEditors) {
      const model = documents.known(editor.document);
      const session = model && hints.get(model);
      if (session && !types) context.subscriptions.push(...(types = LAYERS.map(createType)));
      const drawn = new Set<number>();
      types?.forEach((type, layer) => {
        if (!session) return editor.setDecorations(type, []);
        const cells = new Set(LAYERS[layer].cellsOf(session.shown).filter((at) => !drawn.has(at)));
        for (const cell of cells) drawn.add(cell);
        const spans = [...cells].flatMap((cell) => playedText(session.puzzle).spanOf(cell) ?? []);
        editor.setDecorations(type, spans.map(toRange));
      });
    }
  }
  return [hints.onDidChange(draw), window.onDidChangeVisibleTextEditors(draw)];
}

function createType({ fill, border }: Layer): TextEditorDecorationType {
  return window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor(fill),
    outlineColor: new ThemeColor(border.colour),
    outlineStyle: border.style,
    outlineWidth: '1px',
    borderRadius: '2px',
  });
}
