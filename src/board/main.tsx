/** Joins the pure parts of the board to the page and to the extension host. */
import { render } from 'preact';
import { act, type Action } from './actions';
import { App } from './components/app';
import { actionOfKey } from './keys';
import type { Request, Update } from './protocol';
import { initialState, savedOf, type Saved, type State } from './state';
import { receive } from './updates';

declare function acquireVsCodeApi(): {
  postMessage(request: Request): void;
  getState(): Saved | undefined;
  setState(saved: Saved): void;
};

const host = acquireVsCodeApi();
let state = initialState(host.getState(), Date.now());

function draw(next: State): void {
  state = next;
  render(<App state={state} dispatch={dispatch} />, document.body);
  host.setState(savedOf(state));
  catchStrayFocus();
}

function dispatch(action: Action): void {
  const outcome = act(state, action);
  if (outcome.request) host.postMessage(outcome.request);
  draw(outcome.state);
  if (action.type === 'select' || action.type === 'seekBlank') focusSelection();
}

function focusSelection(options?: FocusOptions): void {
  document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus(options);
}

/** The focus lands on the body when the tab is activated, or a focused button goes away. */
function catchStrayFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) {
    focusSelection({ preventScroll: true });
  }
}

document.addEventListener('keydown', (event) => {
  const pressesControl = event.key === ' ' && document.activeElement?.matches('button, summary');
  const action = pressesControl ? undefined : actionOfKey(event, state.selected);
  if (!action) return;
  event.preventDefault();
  // The webview's host listens on the window, and would hand the key to the workbench.
  if (event.key !== 'Escape') event.stopPropagation();
  const wouldFlicker = action.type === 'digit' || action.type === 'toggleMarking';
  if (!(event.repeat && wouldFlicker)) dispatch(action);
});
window.addEventListener('focus', catchStrayFocus);
window.addEventListener('message', ({ data }: MessageEvent<Update>) => draw(receive(state, data)));

host.postMessage({ type: 'ready', number: state.number });
