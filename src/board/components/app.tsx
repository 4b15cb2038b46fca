import type { VNode } from 'preact';
import type { Dispatch } from '../actions';
import { positionOf, type State } from '../state';
import { ClueBar, ClueList } from './clues';
import { Grid } from './grid';
import { Header } from './header';
import { Help } from './help';
import { Pad } from './pad';
import { classes } from './props';
import { Status } from './status';
import { Tools } from './tools';

export function App({ state, dispatch }: { state: State; dispatch: Dispatch }): VNode | null {
  const { view, speech } = state;
  if (!view) return null;
  const parts = { state, view, position: positionOf(state), dispatch };
  const { size } = parts.position.rules.shape;
  const isSetting = state.isEditing && !view.obstacle;
  const style = {
    '--size': size,
    '--square': Math.ceil(Math.sqrt(size)),
    '--half': Math.ceil(size / 2),
  };
  return (
    <main class={classes({ large: size > 9, huge: size > 16, setting: isSetting })} style={style}>
      <Header {...parts} />
      <Grid {...parts} />
      <div class="side">
        {isSetting && <ClueBar {...parts} />}
        <Status {...parts} />
        <Pad {...parts} />
        <Tools {...parts} />
        {isSetting && <ClueList {...parts} />}
        <Help {...parts} />
      </div>
      <div class="unseen" aria-live="polite">
        <p key={speech.serial}>{speech.text}</p>
      </div>
    </main>
  );
}
