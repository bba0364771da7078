import { useState, type ReactNode } from 'react';
import type { SheetName } from '../../../workers/project/data/sheets.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Field } from '../components/Field.tsx';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';

const KEYS = [
  ['Arrows, PageUp, PageDown', 'Move. With Shift, select rows'],
  ['Ctrl+Home, Ctrl+End', 'Go to the first or last row'],
  ['Enter, F2', 'Edit the cell. Typing replaces it'],
  ['Enter', 'Keep what was typed. So does clicking elsewhere'],
  ['Up, Down, Ctrl+Left, Ctrl+Right', 'Keep it, and edit the next cell'],
  ['Esc', 'Cancel the edit'],
  ['Delete', 'Empty the cell'],
  ['Insert, Ctrl+Delete', 'Add a row, delete the selected rows'],
  ['Ctrl+I', 'Edit the first cell in view'],
  ['F3', 'Filter this column. =text matches whole cells, and = alone empty ones'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
];

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys of the table" onClose={onClose}>
      <table className="plain">
        <tbody>
          {KEYS.map(([keys, action]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">Letters typed into a column of numbered cognate sets give a new set.</p>
    </Dialog>
  );
}

export function ColumnDialog({
  sheet,
  onClose,
}: {
  sheet: SheetName;
  onClose: () => void;
}): ReactNode {
  const [name, setName] = useState('');
  return (
    <Dialog
      title="Add a column"
      onClose={onClose}
      footer={
        <button className="primary" form="new-column">
          Add
        </button>
      }
    >
      <form
        id="new-column"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          void attempt(project.data.addColumn(sheet, name));
        }}
      >
        <Field label="Name" hint="It is kept in every export of the table">
          {(control) => (
            <input
              {...control}
              required
              data-autofocus
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
      </form>
    </Dialog>
  );
}
