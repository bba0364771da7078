import { useCallback, useState } from 'react';
import { create } from 'zustand';
import { useWorkbench } from './store.ts';

/** Where the user is within each screen, per project. It is kept in localStorage as it changes. */
const usePlaces = create<Record<string, unknown>>(() => ({}));

/** Like `useState`, but the value (small JSON) outlasts a change of screen and a reload. */
export function usePlace<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [fallback] = useState(initial);
  const key = keyOf(name);
  const value = usePlaces(() => read(key) as Value | undefined);
  return [value ?? fallback, useCallback((next) => write(key, next), [key])];
}

export function placeOf<Value>(name: string): Value | undefined {
  return read(keyOf(name)) as Value | undefined;
}

/** Lets one screen send the user to a spot in another. */
export function setPlace(name: string, value: unknown): void {
  write(keyOf(name), value);
}

export function forgetPlaces(projectId: string): void {
  withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(`etymon/${projectId}/`));
    for (const key of keys) storage.removeItem(key);
  });
}

/** A name that starts with `/` is shared by all projects. */
function keyOf(name: string): string {
  return name.startsWith('/')
    ? `etymon${name}`
    : `etymon/${useWorkbench.getState().project?.id}/${name}`;
}

function read(key: string): unknown {
  const places = usePlaces.getState();
  if (!(key in places)) {
    places[key] = withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null')) ?? undefined;
  }
  return places[key];
}

function write(key: string, value: unknown): void {
  usePlaces.setState({ [key]: value });
  withStorage((storage) => storage.setItem(key, JSON.stringify(value ?? null)));
}

// A place is a convenience: where storage is full or denied, it lasts for the visit.
function withStorage<Value>(act: (storage: Storage) => Value): Value | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}
