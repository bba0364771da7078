/** A file as it was dropped or read from disk. In a folder, `name` is the path within it. */
export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file that a writer made. Text is saved as UTF-8. */
export interface OutputFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}
