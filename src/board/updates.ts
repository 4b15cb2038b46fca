/** What the host's messages do to the state. */
import { toLine } from '../model/digits';
import { isSamePosition } from '../model/moves';
import type { Position } from '../model/position';
import { rulesKey } from '../model/rules';
import type { Command, Notice, Update, View } from '../play/protocol';
import { describeChange, describeClashes } from './speech';
import { positionOf, savedOf, say, tell, type State } from './state';

const GAME_STARTED: Notice = {
  tone: 'info',
  text: 'Game started. The file now keeps your entries apart from the givens.',
};

const BACK_TO_GAME: Notice = {
  tone: 'info',
  text: 'That changed your game and not the puzzle, so the game is shown again.',
};

export function receive(before: State, update: Update): State {
  if (update.type === 'notice') {
    const now = positionOf({ ...before, isEditing: false });
    const isOutdated = update.about && !isSamePosition(update.about, now);
    return isOutdated ? before : tell(before, update.notice);
  }
  if (update.type === 'time')
    return { ...before, view: before.view && { ...before.view, seconds: update.seconds } };
  // What was stored leaves out whatever was undefined, and that must be replaced too.
  if (update.type === 'restore') return { ...before, ...savedOf(update.saved) };
  const { view, settled, cause } = update;
  const confirmed = view.position ?? before.confirmed;
  const isResized = before.view && confirmed.grid.length !== before.confirmed.grid.length;
  // Editing hides the game, so whatever happens to the game ends it.
  const isUndone = cause === 'undo' || cause === 'redo';
  const undoesHidden = before.isEditing && isUndone && isGameChange(before.confirmed, confirmed);
  const showsGame = undoesHidden || view.obstacle?.remedy === 'playCopy' || isNewHint(before, view);
  const isOffGrid = (cell: number): boolean =>
    Boolean(view.position) && cell >= confirmed.grid.length;
  const isDraftStale =
    isResized || view.number !== before.number || before.draft?.cells.some(isOffGrid);
  const after: State = {
    ...before,
    view,
    number: view.number,
    confirmed,
    selected: isOffGrid(before.selected) ? 0 : before.selected,
    others: [before.selected, ...(before.others ?? [])].some(isOffGrid) ? undefined : before.others,
    draft: showsGame || isDraftStale ? undefined : before.draft,
    pending: view.obstacle || isResized ? [] : before.pending.filter(({ id }) => id > settled),
    awaitedId: (before.awaitedId ?? 0) > settled ? before.awaitedId : undefined,
    isEditing: showsGame ? false : (before.isEditing ?? opensAs(view)),
  };
  if (!before.view) return say(after, view.obstacle?.text);

  const hasChanged = !isSamePosition(positionOf(before), positionOf(after));
  const startsGame = view.isGame && !before.view.isGame && before.pending.length > 0;
  const event = startsGame ? GAME_STARTED : undoesHidden ? BACK_TO_GAME : undefined;
  const isSolved = view.verdict?.tone === 'success';
  const givens = toLine(after.confirmed.givens);
  const wins = isSolved && isPlayedOn(before.view, view) && before.celebrated !== givens;
  const news = [
    ...newsOf(undoesHidden ? { ...before, isEditing: false } : before, after, cause),
    event?.text,
    wins ? view.verdict?.text : undefined,
  ];
  // What was said of a move a moment ago must not be cut off by its own consequences.
  if (news.some(Boolean) && before.pending.at(-1)?.id === settled) news.unshift(before.speech.text);
  const outdatesNotice = hasChanged || wins || view.hint?.text !== before.view.hint?.text;
  const notice = event ?? (outdatesNotice ? undefined : before.notice);
  const celebrated = wins ? givens : before.celebrated;
  const isCelebrating = wins || (isSolved && before.isCelebrating);
  return say({ ...after, notice, celebrated, isCelebrating }, ...news);
}

/** A plain grid without exactly one solution is a puzzle in the making. */
function opensAs({ isGame, assessment }: View): boolean | undefined {
  return isGame ? false : assessment && assessment.isUnique === false;
}

function isGameChange(before: Position, after: Position): boolean {
  const { grid, marks, colours } = before;
  return (
    isSamePosition({ ...after, grid, marks, colours }, before) && !isSamePosition(before, after)
  );
}

function isNewHint({ view: before }: State, { hint }: View): boolean {
  return hint !== undefined && (hint.page !== before?.hint?.page || hint.text !== before.hint.text);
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
  if (rulesKey(from.rules) !== rulesKey(to.rules)) return ['The rules have changed.'];
  const isRequested = cause === 'undo' || cause === 'redo';
  const isReassessed = after.isEditing && now.assessment?.text !== was.assessment?.text;
  return [
    isRequested ? (cause === 'undo' ? 'Undo.' : 'Redo.') : undefined,
    isRequested || !isSamePosition(from, to) ? describeChange(from, to) : undefined,
    describeClashes(from, to),
    now.mistakesText === was.mistakesText ? undefined : now.mistakesText,
    isReassessed ? now.assessment?.text : undefined,
    now.hint && isNewHint(before, now) ? `${now.hint.heading}. ${now.hint.text}` : undefined,
  ];
}
