import type { ReactNode } from 'react';

export default function DataScreen(): ReactNode {
  return <div className="screen data" aria-busy={false} />;
}
