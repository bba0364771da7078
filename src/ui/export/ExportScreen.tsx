import type { ReactNode } from 'react';

export default function ExportScreen(): ReactNode {
  return <div className="screen export" aria-busy={false} />;
}
