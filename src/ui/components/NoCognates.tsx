import type { ReactNode } from 'react';
import { showScreen } from '../shell/navigation.ts';
import { EmptyState } from './EmptyState.tsx';

/** For a screen that needs cognate sets. Its children say what for. */
export function NoCognates({ children }: { children: ReactNode }): ReactNode {
  const action = (
    <button className="primary" onClick={() => showScreen('cognates')}>
      Find cognates
    </button>
  );
  return (
    <EmptyState title="No cognates yet" action={action}>
      {children}
    </EmptyState>
  );
}
