import type { ReactNode } from 'react';

/** Always mounted, so that the preview can open over any screen. */
export function Importer(): ReactNode {
  return null;
}
