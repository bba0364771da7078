import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/errors.ts';
import { EmptyState } from '../components/EmptyState.tsx';

/** A fault in one screen must leave the others, and the way to download the project, working. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <EmptyState
        title="This screen could not be shown"
        action={<button onClick={() => location.reload()}>Reload</button>}
      >
        Your data is unharmed. The cause: {this.state.fault}
      </EmptyState>
    );
  }
}
