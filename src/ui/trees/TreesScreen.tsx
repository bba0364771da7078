import type { ReactNode } from 'react';

export default function TreesScreen(): ReactNode {
  return <div className="screen trees" aria-busy={false} />;
}
