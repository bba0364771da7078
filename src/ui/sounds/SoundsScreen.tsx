import type { ReactNode } from 'react';

export default function SoundsScreen(): ReactNode {
  return <div className="screen sounds" aria-busy={false} />;
}
