import { Session, type SessionListener } from './session.ts';

/** Each module's exported functions take the session first, and the page calls them by name. */
const modules = {
  projects: () => import('./projects.ts'),
  importing: () => import('./importing.ts'),
  overview: () => import('./overview.ts'),
  data: () => import('./data.ts'),
  detection: () => import('./detection.ts'),
  review: () => import('./review.ts'),
  sounds: () => import('./sounds.ts'),
  distances: () => import('./distances.ts'),
  trees: () => import('./trees.ts'),
  bayesian: () => import('./bayesian.ts'),
  traits: () => import('./traits.ts'),
  results: () => import('./results.ts'),
  protoforms: () => import('./protoforms.ts'),
  sampling: () => import('./sampling.ts'),
  exporting: () => import('./exporting.ts'),
};

type Procedure = (session: Session, ...args: unknown[]) => unknown;

/** The modules as the page sees them: without the session, and asynchronous. */
export type ProjectApi = {
  readonly [Module in keyof typeof modules]: Remote<Awaited<ReturnType<(typeof modules)[Module]>>>;
};

type Remote<Module> = {
  readonly [Name in keyof Module]: Module[Name] extends (
    session: Session,
    ...args: infer Args
  ) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
};

export interface ProjectService {
  start(onState: SessionListener['onState'], onMessage: SessionListener['onMessage']): void;
  call(module: keyof ProjectApi, name: string, args: unknown[]): Promise<unknown>;
}

export function projectService(): ProjectService {
  let session: Session;
  let turn: Promise<unknown> = Promise.resolve();
  return {
    start(onState, onMessage) {
      session = new Session({ onState, onMessage });
    },
    async call(module, name, args) {
      // Calls start in the order in which they were made, even while a module is loading.
      const ready = turn.then(async () => {
        const procedures = await modules[module]();
        await session.caughtUp();
        return procedures as unknown as Record<string, Procedure>;
      });
      turn = ready.catch(() => undefined);
      const answer = await (await ready)[name](session, ...args);
      await session.shown;
      return answer;
    },
  };
}
