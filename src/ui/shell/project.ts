import { proxy, wrap } from 'comlink';
import type { ProjectApi, ProjectService } from '../../../workers/project/service.ts';
import type { SessionState } from '../../../workers/project/session.ts';
import { tell, useWorkbench } from './store.ts';

const worker = new Worker(new URL('../../../workers/browser-worker.ts', import.meta.url), {
  type: 'module',
  name: 'project',
});
worker.addEventListener('error', () =>
  tell('Etymon stopped working. Reload the page to go on from your last saved edit.', true),
);

const service = wrap<ProjectService>(worker);
void service.start(
  proxy((state: SessionState) => useWorkbench.setState(state)),
  proxy((message: string) => tell(message)),
);

/** The functions of `workers/project/`, as in `project.review.merge(…)`. Each keeps its identity. */
export const project = lazyRecord((module) =>
  lazyRecord(
    (name) =>
      (...args: unknown[]) =>
        service.call(module as keyof ProjectApi, name, args),
  ),
) as unknown as ProjectApi;

function lazyRecord<Value>(make: (key: string) => Value): Record<string, Value> {
  return new Proxy<Record<string, Value>>(Object.create(null) as Record<string, Value>, {
    get: (made, key: string) => (made[key] ??= make(key)),
  });
}
