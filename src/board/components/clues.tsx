/** The controls with which a setter adds and removes clues. */
import type { VNode } from 'preact';
import { nameOfClue } from '../../model/clues';
import type { ClueMove } from '../../model/moves';
import type { Extra, Rule } from '../../model/rule';
import { bareExtra, extraKey, KNOWN_RULES } from '../../model/rules';
import { capitalised } from '../../model/words';
import type { Action } from '../actions';
import { describeDraft, TOOLS } from '../draft';
import { cluesAt, guideTo } from '../setting';
import { assessmentOf, toolOf } from '../state';
import { Button } from './button';
import type { PartProps } from './props';

const WHOLE_GRID = KNOWN_RULES.filter(({ place }) => !place);

export function ClueBar({ state, position, dispatch }: PartProps): VNode {
  const { draft } = state;
  const tool = toolOf(state);
  const divider = tool?.place.picking.divider;
  const send = (action: Action) => () => dispatch(action);
  return (
    <div class="clue-bar" role="group" aria-label="Set clues">
      <select
        aria-label="What to set"
        value={tool?.name ?? ''}
        onChange={({ currentTarget }) =>
          dispatch({ type: 'chooseTool', tool: currentTarget.value || undefined })
        }
      >
        <option value="">Givens</option>
        {TOOLS.map((one) => (
          <option value={one.name}>{titleOf(one)}</option>
        ))}
      </select>
      {divider && (
        <Button class="small" label={divider.label} onPress={send({ type: 'divide' })}>
          =
        </Button>
      )}
      {/* The pad has no 0. */}
      {tool?.value && tool.value !== 'digits' && (
        <Button class="small" onPress={send({ type: 'digit', digit: 0, asMark: false })}>
          0
        </Button>
      )}
      {tool && (
        <>
          <Button
            class="small"
            icon="erase"
            label="Take back"
            isDisabled={!draft}
            onPress={send({ type: 'takeBack' })}
          />
          <Button
            class="small"
            icon="close"
            label="Drop this clue"
            isDisabled={!draft}
            onPress={send({ type: 'cancel' })}
          />
          <Button class="primary" isDisabled={!draft} onPress={send({ type: 'finish' })}>
            Add
          </Button>
        </>
      )}
      <p>
        {tool && draft ? (
          <code>{describeDraft(draft, tool, position)}</code>
        ) : tool ? (
          guideTo(tool)
        ) : (
          'Type the givens, or choose a rule to set its clues.'
        )}
      </p>
    </div>
  );
}

/** The clues of the selected cell, and the rules that have no cells. */
export function ClueList({ state, position: { rules }, dispatch }: PartProps): VNode {
  const send = (move: ClueMove) => () => dispatch({ type: 'changeClue', move });
  const redundant = assessmentOf(state)?.redundantRules?.found ?? [];
  const noteOn = (clue: Extra): string => {
    const found = redundant.find((one) => extraKey(one.clue) === extraKey(clue));
    return found ? (found.rest ? ' (its sum is redundant)' : ' (redundant)') : '';
  };
  return (
    <div class="clue-list">
      <details>
        <summary>Rules for the whole grid</summary>
        {WHOLE_GRID.map((rule) => {
          const isOn = rules.extras.some(({ kind }) => kind === rule.name);
          const clue = bareExtra(rule);
          return (
            <Button
              class="small"
              isPressed={isOn}
              onPress={send({ kind: isOn ? 'removeClue' : 'addClue', clue })}
            >
              {titleOf(rule)}
            </Button>
          );
        })}
      </details>
      {cluesAt(state).map((clue) => (
        <Button
          key={extraKey(clue)}
          class="quiet"
          icon="close"
          ignoresDoubleClick
          onPress={send({ kind: 'removeClue', clue })}
        >
          Remove {nameOfClue(clue, rules.shape) + noteOn(clue)}
        </Button>
      ))}
    </div>
  );
}

function titleOf({ name }: Rule): string {
  return capitalised(name);
}
