import { Component, type VNode } from 'preact';
import type { Lettering, PlacedMark } from '../../drawing/lettering';
import type { ShownMarks } from '../../drawing/overlay';
import { CELL } from '../../drawing/plane';
import { type DigitSet, setOf } from '../../model/bits';
import type { Symbols } from '../../model/digits';
import type { Dispatch } from '../actions';
import { classes } from './props';

interface CellProps extends ShownMarks {
  readonly cell: number;
  readonly class: string;
  readonly label: string;
  /** Its digit, or the start of a number that is being typed. */
  readonly text?: string;
  /** The digit among its marks that the selected cell holds, or 0. */
  readonly sought: number;
  /** Those of its marks that the search for true candidates gave up on. */
  readonly undecided: DigitSet;
  /** How far it is from the top left corner, which staggers the celebration. */
  readonly diagonal: number;
  readonly isSelected: boolean;
  /** It is the grid's one tab stop. */
  readonly isCurrent: boolean;
  readonly isReadOnly: boolean;
  readonly isInvalid: boolean;
  readonly symbols: Symbols;
  readonly lettering: Lettering;
  readonly dispatch: Dispatch;
}

export class Cell extends Component<CellProps> {
  /** A key press changes a few of up to 625 cells. */
  override shouldComponentUpdate(next: CellProps): boolean {
    return (Object.keys(next) as (keyof CellProps)[]).some((key) => next[key] !== this.props[key]);
  }

  override render(): VNode {
    const { cell, text, marks, isSelected, isCurrent, lettering, dispatch } = this.props;
    const select = (): void => dispatch({ type: 'select', cell });
    return (
      <div
        role="gridcell"
        class={this.props.class}
        style={{ '--diagonal': this.props.diagonal }}
        tabIndex={isCurrent ? 0 : -1}
        aria-label={this.props.label}
        aria-selected={isSelected}
        aria-readonly={this.props.isReadOnly}
        aria-invalid={this.props.isInvalid}
        onFocus={isCurrent ? undefined : select}
      >
        {text && <span class={classes({ digit: true, behind: marks })}>{text}</span>}
        {lettering.placeMarks(marks).map((mark) => this.drawMark(mark))}
      </div>
    );
  }

  /** A cell's font is as high as the cell, so an `em` is its side. */
  private drawMark({ digit, at: [x, y], fontSize, radius }: PlacedMark): VNode {
    const { sought, undecided, roles, symbols } = this.props;
    const [left, top, side] = [x - radius, y - radius, 2 * radius].map(
      (length) => `${length / fontSize}em`,
    );
    return (
      <span
        key={digit}
        class={classes({ mark: true, same: digit === sought, undecided: undecided & setOf(digit) })}
        data-hint={roles?.get(digit)}
        style={{ left, top, width: side, lineHeight: side, fontSize: `${fontSize / CELL}em` }}
      >
        {`${symbols[digit]} `}
      </span>
    );
  }
}
