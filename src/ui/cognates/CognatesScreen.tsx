import type { ReactNode } from 'react';

export default function CognatesScreen(): ReactNode {
  return <div className="screen cognates" aria-busy={false} />;
}
