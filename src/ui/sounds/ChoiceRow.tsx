import type { KeyboardEvent, ReactNode } from 'react';

interface ChoiceRowProps {
  readonly chosen: boolean;
  readonly onChoose: () => void;
  readonly children: ReactNode;
}

/** A table row that is chosen by a click, or by the arrow keys from its neighbour. */
export function ChoiceRow({ chosen, onChoose, children }: ChoiceRowProps): ReactNode {
  return (
    <tr
      tabIndex={chosen ? 0 : -1}
      aria-current={chosen}
      onFocus={onChoose}
      onKeyDown={moveByArrows}
    >
      {children}
    </tr>
  );
}

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const { previousElementSibling, nextElementSibling } = event.currentTarget;
  const target = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.focus();
}
