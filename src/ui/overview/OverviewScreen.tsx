import type { ReactNode } from 'react';

export default function OverviewScreen(): ReactNode {
  return <div className="screen overview" aria-busy={false} />;
}
