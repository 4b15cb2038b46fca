import type { VNode } from 'preact';
import { describeBrokenRules } from '../../model/conflict-words';
import { countEmpty } from '../../model/digits';
import { countOf } from '../../model/words';
import type { Notice, View } from '../../play/protocol';
import type { Dispatch } from '../actions';
import { adviceOf } from '../advice';
import { describeSelection } from '../selection';
import { assessmentOf, hintOf } from '../state';
import { Button } from './button';
import { Hint } from './hint';
import { Icon } from './icon';
import type { PartProps } from './props';

const REMEDIES: Record<NonNullable<Notice['remedy']>, string> = {
  showText: 'Show in the text',
  playCopy: 'Play in a new file',
  showMistakes: 'Show Mistakes',
  restart: 'Clear and Restart',
};

/** What there is to say of the position, a hint first; else how far the game has come. */
export function Status(props: PartProps): VNode {
  const { state, view, dispatch } = props;
  const hint = hintOf(state);
  const standing = standingOf(props);
  // Check's verdict on a broken rule says all that the standing message does.
  const isRepeated = standing && state.notice?.text.includes(standing.text);
  const selection = describeSelection(state);
  const notices = [
    view.obstacle,
    isRepeated ? undefined : standing,
    state.notice ?? faultOf(view),
  ].filter((notice) => notice !== undefined);
  return (
    <section class="status" aria-label="Status">
      {hint && <Hint hint={hint} dispatch={dispatch} />}
      {notices.map((notice) => (
        <Message notice={notice} dispatch={dispatch} />
      ))}
      {notices.length === 0 && !hint && !selection && <Progress {...props} />}
      {selection && <p class="selection">{selection}</p>}
    </section>
  );
}

function faultOf({ coloursFault }: View): Notice | undefined {
  return coloursFault ? { tone: 'warning', text: coloursFault, remedy: 'showText' } : undefined;
}

function standingOf({ state, view, position }: PartProps): Notice | undefined {
  if (!view.position) return undefined;
  const broken = describeBrokenRules(position);
  if (broken) return { tone: 'error', text: broken };
  const mistakes = view.mistakesText
    ? ({ tone: 'warning', text: view.mistakesText } as const)
    : undefined;
  if (!state.isEditing) return state.pending.length === 0 ? (view.verdict ?? mistakes) : undefined;
  const { givens } = position;
  const count = givens.length - countEmpty(givens);
  const editing = `Editing ${count > 0 ? countOf(count, 'given') : 'the puzzle'}.`;
  const assessment = assessmentOf(state);
  if (!assessment) return { tone: 'info', text: editing };
  return {
    tone: assessment.isUnique ? 'success' : 'warning',
    text: [editing, assessment.text, ...adviceOf(assessment, position)].join(' '),
  };
}

function Message({ notice, dispatch }: { notice: Notice; dispatch: Dispatch }): VNode {
  const { tone, text, remedy } = notice;
  return (
    <div class={`message ${tone}`}>
      <Icon name={tone} />
      <p>{text}</p>
      {remedy && (
        <Button class="primary" onPress={() => dispatch({ type: 'command', command: remedy })}>
          {REMEDIES[remedy]}
        </Button>
      )}
    </div>
  );
}

function Progress({ position }: PartProps): VNode {
  const [left, total] = [countEmpty(position.grid), countEmpty(position.givens)];
  return (
    <label class="progress">
      {countOf(left, 'cell')} to go
      <progress max={total} value={total - left} />
    </label>
  );
}
