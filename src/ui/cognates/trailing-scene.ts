import { createContext, use } from 'react';
import type { Scene } from './review-state.ts';

/** The scene of the side panes. It follows a moment later, so that the words never wait for them. */
export const TrailingScene = createContext<Scene | undefined>(undefined);

export function useTrailingScene(): Scene {
  return use(TrailingScene) as Scene;
}
