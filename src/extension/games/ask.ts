import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import type { Wish } from '../../logic/generate/wish';
import type { Choice, Question } from '../../setting/service';

type Item = QuickPickItem & Pick<Choice, 'wish' | 'next'>;

/** Asks a question and those that follow from it. Undefined if the user backs out. */
export async function askForWish({ prompt, choices }: Question): Promise<Wish | undefined> {
  const items = choices.flatMap((choice, index): Item[] => {
    const { group } = choice;
    const startsGroup = group !== undefined && group !== choices[index - 1]?.group;
    return startsGroup ? [{ label: group, kind: QuickPickItemKind.Separator }, choice] : [choice];
  });
  const chosen = await window.showQuickPick(items, { placeHolder: prompt });
  const rest = chosen && (chosen.next ? await askForWish(chosen.next) : {});
  return rest && { ...chosen.wish, ...rest };
}
