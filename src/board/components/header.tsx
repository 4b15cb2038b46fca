import type { VNode } from 'preact';
import { grouped } from '../../model/words';
import type { Command } from '../../play/protocol';
import { assessmentOf } from '../state';
import { Button } from './button';
import type { PartProps } from './props';
import { Timer } from './timer';

export function Header(props: PartProps): VNode {
  const { state, view, dispatch } = props;
  const run = (command: Command) => () => dispatch({ type: 'command', command });
  const rating = assessmentOf(state)?.rating;
  return (
    <header>
      <div class="heading">
        <h1 title={view.title}>{view.title}</h1>
        {rating && (
          <span class="rating" title={rating}>
            {rating}
          </span>
        )}
      </div>
      {view.count > 1 && (
        <nav aria-label="Puzzles in this file">
          <Button
            class="quiet"
            icon="previous"
            label="Previous puzzle"
            isDisabled={view.number === 1}
            onPress={run('previous')}
          />
          {grouped(view.number)} of {grouped(view.count)}
          <Button
            class="quiet"
            icon="next"
            label="Next puzzle"
            isDisabled={view.number === view.count}
            onPress={run('next')}
          />
        </nav>
      )}
      <Timer {...props} />
      <div class="links">
        <Button
          class="quiet"
          icon="givens"
          label="Edit puzzle"
          isPressed={state.isEditing === true}
          isDisabled={Boolean(view.obstacle)}
          onPress={() => dispatch({ type: 'toggleEditing' })}
        >
          <span>Edit puzzle</span>
        </Button>
        <Button class="quiet" icon="add" label="New Puzzle" onPress={run('newPuzzle')}>
          <span>New</span>
        </Button>
        <Button class="quiet" icon="text" label="Show Text" onPress={run('showText')}>
          <span>Text</span>
        </Button>
      </div>
    </header>
  );
}
