import type { ReactNode } from 'react';
import { Dialog } from '../components/Dialog.tsx';
import { COMMAND_GROUPS, keyCaps, type Command } from './commands.ts';

const ELSEWHERE: Pick<Command, 'keys' | 'does'>[] = [
  { keys: ['Ctrl+Z', 'Ctrl+Y'], does: 'Undo, redo' },
  { keys: ['Ctrl+S'], does: 'Download the project' },
];

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys" wide onClose={onClose}>
      <div className="key-list">
        {Object.entries({ ...COMMAND_GROUPS, 'On every screen': ELSEWHERE }).map(
          ([title, commands]) => (
            <section key={title}>
              <h3>{title}</h3>
              <dl>
                {commands.map((command) => (
                  <div key={command.does}>
                    <dt className="row">
                      {keyCaps(command).map((cap) => (
                        <kbd key={cap}>{cap}</kbd>
                      ))}
                    </dt>
                    <dd>{command.does}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ),
        )}
      </div>
    </Dialog>
  );
}
