import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  readonly class: string;
  readonly icon?: IconName;
  /** The name and tooltip, where the content does not say enough. */
  readonly label?: string;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  /** For a button that must not be pressed by a click that was meant for what it said before. */
  readonly ignoresDoubleClick?: boolean;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

/** A click leaves the focus on the grid, and a button that becomes disabled keeps the focus. */
export function Button(props: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={props.class}
      title={props.label}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      aria-disabled={props.isDisabled}
      onMouseDown={(event) => document.hasFocus() && event.preventDefault()}
      onClick={({ detail: clicks }) => {
        if (!props.isDisabled && !(props.ignoresDoubleClick && clicks > 1)) props.onPress();
      }}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}
