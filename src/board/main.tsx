/** Joins the pure parts of the board to the page and to the extension host. */
import { render } from 'preact';
import type { Request, Saved, Update } from '../play/protocol';
import { act, type Action } from './actions';
import { App } from './components/app';
import { actionOfKey } from './keys';
import { initialState, positionOf, savedOf, type State, toolOf } from './state';
import { receive } from './updates';

declare function acquireVsCodeApi(): {
  postMessage(request: Request): void;
  getState(): Saved | undefined;
  setState(saved: Saved): void;
};

/** How long a 1 waits for the 2 that would make it 12. */
const NUMBER_MILLISECONDS = 900;
const UNREPEATED: readonly Action['type'][] = [
  'type',
  'toggleMarking',
  'hint',
  'erase',
  'takeBack',
  'pick',
  'colour',
  'showKeys',
];
const MOVING: readonly Action['type'][] = [
  'select',
  'seekBlank',
  'press',
  'drag',
  'selectAlike',
  'selectAll',
  'invertSelection',
];

const host = acquireVsCodeApi();
let state = initialState(host.getState(), Date.now());
let numberTimer: number | undefined;
let remembered = '';

function draw(next: State): void {
  const saved = savedOf(next);
  if (next.view && JSON.stringify(saved) !== remembered) {
    remembered = JSON.stringify(saved);
    host.setState(saved);
    host.postMessage({ type: 'remember', saved });
  }
  state = next;
  render(<App state={state} dispatch={dispatch} />, document.body);
  catchStrayFocus();
}

function dispatch(action: Action): void {
  const outcome = act(state, action);
  outcome.requests?.forEach((request) => host.postMessage(request));
  draw(outcome.state);
  window.clearTimeout(numberTimer);
  if (state.typed) numberTimer = window.setTimeout(endNumber, NUMBER_MILLISECONDS);
  if (MOVING.includes(action.type)) focusSelection();
}

function endNumber(): void {
  if (state.typed) dispatch({ type: 'endNumber' });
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
  const pressesControl =
    [' ', 'Enter'].includes(event.key) && document.activeElement?.matches('button, summary');
  const isForList = document.activeElement?.matches('select') && !event.ctrlKey && !event.metaKey;
  if (pressesControl || isForList) return;
  const action = actionOfKey(event, positionOf(state), state.selected, Boolean(toolOf(state)));
  if (!action) return;
  event.preventDefault();
  // The webview's host listens on the window, and would hand the key to the workbench.
  if (event.key !== 'Escape') event.stopPropagation();
  if (!(event.repeat && UNREPEATED.includes(action.type))) dispatch(action);
});
window.addEventListener('focus', catchStrayFocus);
window.addEventListener('blur', endNumber);
window.addEventListener('message', ({ data }: MessageEvent<Update>) => draw(receive(state, data)));

window.setInterval(() => {
  if (!document.hidden) host.postMessage({ type: 'tick' });
}, 1000);
host.postMessage({ type: 'ready', saved: host.getState() });
