import type { VNode } from 'preact';
import type { Dispatch } from '../actions';
import { positionOf, type State } from '../state';
import { Grid } from './grid';
import { Header } from './header';
import { KeyHelp } from './key-help';
import { Pad } from './pad';
import { Status } from './status';
import { Tools } from './tools';

export function App({ state, dispatch }: { state: State; dispatch: Dispatch }): VNode | null {
  const { view, speech } = state;
  if (!view) return null;
  const parts = { state, view, position: positionOf(state), dispatch };
  return (
    <main>
      <Header {...parts} />
      <Grid {...parts} />
      <div class="side">
        <Status {...parts} />
        <Pad {...parts} />
        <Tools {...parts} />
        <KeyHelp />
      </div>
      <div class="unseen" aria-live="polite">
        <p key={speech.serial}>{speech.text}</p>
      </div>
    </main>
  );
}
