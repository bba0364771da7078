import type { Place } from '../errors.ts';

/** Something in the data that the user should know of, and that does not stop the work. */
export interface Problem {
  /** A stable name in kebab case, such as `repeated-id`. */
  readonly kind: string;
  /** What is wrong and, if a reader did something about it, what that was. */
  readonly message: string;
  /** The IDs of the forms concerned, which outlast edits as row numbers do not. */
  readonly forms: readonly string[];
  readonly place?: Place;
}
