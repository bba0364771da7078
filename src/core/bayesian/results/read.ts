import { DataError, messageOf, withPlace } from '../../errors.ts';
import { detectEncoding } from '../../formats/encoding.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import type { Log, LogReader } from './logs.ts';
import type { Keeping } from './rows.ts';
import { TRACE_HEADER, TraceReader } from './trace-reader.ts';
import { TreeReader } from './tree-reader.ts';

/** A `File` is one. */
export interface LogFile {
  readonly name: string;
  readonly size: number;
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>;
}

const TREES = /^\s*(?:#NEXUS|(?:\[[^\]]*\]\s*)*\()/i;
const SAMPLED_TREE = /^\s*tree\s+(?:STATE_|gen\.|rep\.)\d+/im;
/** Enough to tell trees from a table, and one encoding from another. */
const START_BYTES = 4096;

/** A reader for a log that begins like this. */
export function logReader(name: string, start: string, keep?: Keeping): LogReader {
  return TREES.test(start) ? new TreeReader(name, keep) : new TraceReader(name);
}

/** Whether a text begins as only the output of a sampler does. */
export function isSamplerOutput(start: string): boolean {
  if (TREES.test(start)) return SAMPLED_TREE.test(start);
  const [first = '', second = '0\t0'] = start.match(/^[^#[\r\n].*/gm) ?? [];
  return TRACE_HEADER.test(first) && /^\d+[\t,;]\s*-?(?:\d|NaN|Inf)/i.test(second);
}

export function hasTrees(start: string): boolean {
  return TREES.test(start) && /^\s*(?:u?tree\s|[[(].*\))/im.test(start);
}

/** Streams a trace or a sample of trees, packed by gzip or not. The text is never held whole. */
export async function readLog(
  file: LogFile,
  keep: Keeping = {},
  context: RunContext = runContext(),
): Promise<Log> {
  const { name } = file;
  let decoder: TextDecoder | undefined;
  let reader: LogReader | undefined;
  for await (const bytes of piecesOf(file, context)) {
    decoder ??= await decoderFor(name, bytes, context);
    const text = decoder.decode(bytes, { stream: true });
    (reader ??= logReader(name, text, keep)).push(text);
  }
  if (!reader) throw new DataError('The file is empty.', { file: name });
  for (const remark of reader.end()) context.warn(withPlace(remark, { file: name }));
  return reader.log as Log;
}

async function* piecesOf(file: LogFile, context: RunContext): AsyncGenerator<Uint8Array> {
  let done = 0;
  const counted = file.stream().pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(bytes, next) {
        done += bytes.length;
        next.enqueue(bytes);
      },
    }),
  );
  const isPacked = /\.gz$/i.test(file.name);
  const source = (
    isPacked ? counted.pipeThrough(new DecompressionStream('gzip')) : counted
  ).getReader();
  let held: Uint8Array = new Uint8Array();
  try {
    for (let isFirst = true; ;) {
      const { value } = await source.read().catch((error: unknown) => {
        const cause = isPacked ? 'is damaged' : 'changed while it was read. Open it again';
        const message = `The file cannot be read, or ${cause} (${messageOf(error) || 'no detail'}).`;
        throw new DataError(message, { file: file.name });
      });
      if (!value) break;
      context.progress(Math.min(1, done / (file.size || Infinity)), `Reading ${file.name}`);
      held = held.length > 0 ? Uint8Array.from([...held, ...value]) : value;
      if (isFirst && held.length < START_BYTES) continue;
      yield held;
      [held, isFirst] = [new Uint8Array(), false];
    }
    if (held.length > 0) yield held;
  } finally {
    await source.cancel().catch(() => undefined);
  }
}

/** On Windows, BEAST writes names in the system's own encoding. */
async function decoderFor(
  name: string,
  bytes: Uint8Array,
  context: RunContext,
): Promise<TextDecoder> {
  const start = new TextDecoder().decode(bytes, { stream: true });
  if (!start.includes('\uFFFD') && start[1] !== '\0') return new TextDecoder();
  const encoding = await detectEncoding({ name, bytes });
  if (!encoding.startsWith('utf'))
    context.warn(`${name}: This is not Unicode text. It was read as ${encoding}: check its names.`);
  return new TextDecoder(encoding);
}
