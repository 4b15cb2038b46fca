import type { VNode } from 'preact';
import type { Command } from '../../play/protocol';
import type { Action } from '../actions';
import { Button } from './button';
import type { PartProps } from './props';

export function Tools({ state, view, dispatch }: PartProps): VNode {
  const send = (action: Action) => () => dispatch(action);
  const run = (command: Command): (() => void) => send({ type: 'command', command });
  const cannotMove = Boolean(view.obstacle);
  const cannotPlay = cannotMove || state.isEditing;
  return (
    <div class="tools" role="group" aria-label="Tools">
      <Button class="tool" icon="undo" onPress={run('undo')}>
        Undo
      </Button>
      <Button class="tool" icon="redo" onPress={run('redo')}>
        Redo
      </Button>
      <Button class="tool" icon="erase" isDisabled={cannotMove} onPress={send({ type: 'erase' })}>
        Erase
      </Button>
      <Button
        class="tool"
        icon="pencil"
        label="Pencil marks"
        isPressed={state.isMarking}
        isDisabled={cannotPlay}
        onPress={send({ type: 'toggleMarking' })}
      >
        Pencil
      </Button>
      <Button
        class="tool"
        icon="colour"
        isPressed={state.isColouring === true}
        isDisabled={cannotPlay}
        onPress={send({ type: 'chooseMode', mode: state.isColouring ? 'digits' : 'colours' })}
      >
        Colour
      </Button>
      <Button
        class="tool"
        icon="candidates"
        label="Fill in candidates"
        isDisabled={cannotPlay}
        onPress={send({ type: 'fillMarks' })}
      >
        Fill in
      </Button>
      <Button
        class="tool"
        icon="hint"
        isDisabled={!view.position || state.isEditing}
        ignoresDoubleClick
        onPress={send({ type: 'hint' })}
      >
        Hint
      </Button>
      <Button class="tool" icon="check" onPress={send({ type: 'check' })}>
        Check
      </Button>
      <Button
        class="tool"
        icon="restart"
        isDisabled={cannotPlay}
        onPress={send({ type: 'restart' })}
      >
        Restart
      </Button>
    </div>
  );
}
