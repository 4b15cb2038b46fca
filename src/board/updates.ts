/** What the host's messages do to the state. */
import { toLine } from '../model/digits';
import { isSamePosition } from '../model/moves';
import type { Command, Notice, Update, View } from './protocol';
import { describeChange, describeClashes } from './speech';
import { positionOf, say, tell, type State } from './state';

const GAME_STARTED: Notice = {
  tone: 'info',
  text: 'Game started. The file now keeps your entries apart from the givens.',
};

export function receive(before: State, update: Update): State {
  if (update.type === 'notice') return tell(before, update.notice);
  const { view, settled, cause } = update;
  const after: State = {
    ...before,
    view,
    number: view.number,
    confirmed: view.position ?? before.confirmed,
    pending: view.obstacle ? [] : before.pending.filter(({ id }) => id > settled),
    awaitedId: (before.awaitedId ?? 0) > settled ? before.awaitedId : undefined,
    isEditing: view.obstacle?.remedy === 'playCopy' ? false : (before.isEditing ?? opensAs(view)),
  };
  if (!before.view) return say(after, view.obstacle?.text);

  const hasChanged = !isSamePosition(positionOf(before), positionOf(after));
  const startsGame = view.isGame && !before.view.isGame && before.pending.length > 0;
  const isSolved = view.verdict?.tone === 'success';
  const givens = toLine(after.confirmed.givens);
  const wins = isSolved && isPlayedOn(before.view, view) && before.celebrated !== givens;
  const news = [
    ...newsOf(before, after, cause),
    startsGame ? GAME_STARTED.text : undefined,
    wins ? view.verdict?.text : undefined,
  ];
  // What was said of a move a moment ago must not be cut off by its own consequences.
  if (news.some(Boolean) && before.pending.at(-1)?.id === settled) news.unshift(before.speech.text);
  const outdatesNotice = hasChanged || wins || view.hint?.text !== before.view.hint?.text;
  const notice = startsGame ? GAME_STARTED : outdatesNotice ? undefined : before.notice;
  const celebrated = wins ? givens : before.celebrated;
  const isCelebrating = wins || (isSolved && before.isCelebrating);
  return say({ ...after, notice, celebrated, isCelebrating }, ...news);
}

/** A plain grid without exactly one solution is a puzzle in the making. */
function opensAs({ isGame, assessment }: View): boolean | undefined {
  return isGame ? false : assessment && !assessment.isUnique;
}

/** Whether an unsolved game went on, rather than a finished grid coming into view. */
function isPlayedOn(before: View, after: View): boolean {
  return after.isGame && before.number === after.number && before.verdict?.tone !== 'success';
}

function newsOf(before: State, after: State, cause?: Command): (string | undefined)[] {
  const [was, now] = [before.view, after.view];
  if (!was || !now) return [];
  if (was.number !== now.number) {
    return [`Puzzle ${now.number} of ${now.count}.`, now.position ? '' : now.obstacle?.text];
  }
  if (was.obstacle?.text !== now.obstacle?.text) {
    return [now.obstacle?.text ?? 'The board takes moves again.'];
  }
  const [from, to] = [positionOf(before), positionOf(after)];
  const isRequested = cause === 'undo' || cause === 'redo';
  const isReassessed = after.isEditing && now.assessment?.text !== was.assessment?.text;
  return [
    isRequested ? (cause === 'undo' ? 'Undo.' : 'Redo.') : undefined,
    isRequested || !isSamePosition(from, to) ? describeChange(from, to) : undefined,
    describeClashes(from, to),
    isReassessed ? now.assessment?.text : undefined,
    now.hint && now.hint.text !== was.hint?.text
      ? `${now.hint.heading}. ${now.hint.text}`
      : undefined,
  ];
}
