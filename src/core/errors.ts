/** Where in the user's files something is. Lines count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: string;
}

/** The data cannot be used as it is. The message names the cause and, where known, the place. */
export class DataError extends Error {
  override readonly name: string = 'DataError';

  constructor(message: string, place: Place = {}) {
    super(withPlace(message, place));
  }
}

/** An option is unknown, out of range or at odds with another. */
export class UsageError extends Error {
  override readonly name: string = 'UsageError';
}

export function withPlace(message: string, { file, line, column }: Place = {}): string {
  const parts = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
  return parts.length > 0 ? `${parts.join(', ')}: ${message}` : message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
