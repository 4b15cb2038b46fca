import type { VNode } from 'preact';
import { describeBrokenRules } from '../../model/conflict-words';
import { countEmpty } from '../../model/digits';
import { countOf } from '../../model/words';
import type { Dispatch } from '../actions';
import type { Notice, Obstacle, ShownHint } from '../protocol';
import { hintOf } from '../state';
import { Button } from './button';
import { Icon } from './icon';
import type { PartProps } from './props';

const REMEDIES: Record<Obstacle['remedy'], string> = {
  showText: 'Show in the text',
  playCopy: 'Play in a new file',
};

/** What there is to say of the position, most urgent first; else how far the game has come. */
export function Status(props: PartProps): VNode {
  const { state, view, dispatch } = props;
  const { obstacle } = view;
  const hint = hintOf(state);
  const standing = standingOf(props);
  const notice = state.notice?.text === standing?.text ? undefined : state.notice;
  return (
    <section class="status" aria-label="Status">
      {obstacle && (
        <Message notice={obstacle}>
          <Button
            class="primary"
            onPress={() => dispatch({ type: 'command', command: obstacle.remedy })}
          >
            {REMEDIES[obstacle.remedy]}
          </Button>
        </Message>
      )}
      {standing && <Message notice={standing} />}
      {notice && <Message notice={notice} />}
      {hint && <Hint hint={hint} dispatch={dispatch} />}
      {!obstacle && !standing && !notice && !hint && <Progress {...props} />}
    </section>
  );
}

function standingOf({ state, view, position }: PartProps): Notice | undefined {
  if (!view.position) return undefined;
  const broken = describeBrokenRules(position);
  if (broken) return { tone: 'error', text: broken };
  if (!state.isEditing) return state.pending.length === 0 ? view.verdict : undefined;
  const givens = `Editing ${countOf(81 - countEmpty(position.givens), 'given')}.`;
  const { assessment } = view;
  if (!assessment) return { tone: 'info', text: givens };
  return {
    tone: assessment.isUnique ? 'success' : 'warning',
    text: `${givens} ${assessment.text}`,
  };
}

function Message({ notice, children }: { notice: Notice; children?: VNode }): VNode {
  return (
    <div class={`message ${notice.tone}`}>
      <Icon name={notice.tone} />
      <p>{notice.text}</p>
      {children}
    </div>
  );
}

function Hint({ hint, dispatch }: { hint: ShownHint; dispatch: Dispatch }): VNode {
  return (
    <div class="message hint">
      <Icon name="hint" />
      <p>
        <strong>{hint.heading}.</strong> {hint.text}
      </p>
      <div class="choices">
        <Button class="primary" onPress={() => dispatch({ type: 'command', command: 'hint' })}>
          {hint.next}
        </Button>
        <Button class="quiet" onPress={() => dispatch({ type: 'command', command: 'dismissHint' })}>
          Dismiss
        </Button>
      </div>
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
