/** What Export for Printing asks. */
import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import type { PageOptions } from '../../drawing/page';
import type { SettingService } from '../../setting/service';

export interface PrintChoices {
  readonly withAnswers: boolean;
  readonly options: PageOptions;
}

interface Field {
  readonly key: keyof PageOptions;
  readonly label: string;
  readonly prompt: string;
}

type Item = QuickPickItem & { readonly withAnswers?: boolean; readonly field?: Field };

const ANSWERS: readonly Item[] = [
  {
    label: 'With answers',
    description: 'Smaller, on pages of their own at the back',
    withAnswers: true,
  },
  { label: 'Puzzles only', withAnswers: false },
];

const FIELDS: readonly Field[] = [
  { key: 'page', label: 'Page', prompt: 'a4, a5, letter, or a size such as 6x9in or 148x210mm' },
  { key: 'margin', label: 'Margin', prompt: 'On every side, as in 12mm or 0.5in' },
  { key: 'gutter', label: 'Gutter', prompt: 'More margin at the binding, as in 6mm or 0.25in' },
  { key: 'title', label: 'Title', prompt: 'It stands at the foot of every page' },
];

/** One list, which comes back after each change to the page. Undefined if it is dismissed. */
export async function askHowToPrint(
  setting: SettingService,
  options: PageOptions,
): Promise<PrintChoices | undefined> {
  const defaults = { page: 'A4 or Letter', ...setting.pageDefaults };
  const items: Item[] = [
    ...ANSWERS,
    { label: 'change first', kind: QuickPickItemKind.Separator },
    ...FIELDS.map((field) => {
      const description = options[field.key] ?? defaults[field.key];
      return { label: `${field.label}…`, description, field };
    }),
  ];
  const chosen = await window.showQuickPick(items, { placeHolder: 'Print the answers too?' });
  if (!chosen?.field) return chosen && { withAnswers: !!chosen.withAnswers, options };

  const { key, label, prompt } = chosen.field;
  const changed = (text: string): PageOptions => ({ ...options, [key]: text || undefined });
  const text = await window.showInputBox({
    title: label,
    prompt,
    value: options[key],
    placeHolder: defaults[key],
    validateInput: (typed) => setting.pageFault(changed(typed)),
  });
  return askHowToPrint(setting, text === undefined ? options : changed(text));
}
