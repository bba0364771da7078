import { useEffect, useState, type ReactNode } from 'react';
import { travel } from './history.ts';
import { HistoryDialog } from './HistoryDialog.tsx';
import { addressOf } from './navigation.ts';
import { usePlace } from './place.ts';
import { project } from './project.ts';
import { SCREENS } from './screens.ts';
import { attempt, useWorkbench, type ScreenName } from './store.ts';

const SAVING = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' };

export function TopBar(): ReactNode {
  const open = useWorkbench((state) => state.project);
  const screen = useWorkbench((state) => state.screen);
  const [showsHistory, setShowsHistory] = useState(false);
  return (
    <header className="top-bar">
      <a className="brand" href="#/" title="Start: open a file or a recent project">
        <img src="icon.svg" alt="" width={20} height={20} /> Etymon
      </a>
      {open && (
        <>
          <nav className="tabs" aria-label="Screens">
            {Object.entries(SCREENS).map(([name, { title }]) => (
              <a
                key={name}
                href={addressOf(open.id, name as ScreenName)}
                aria-current={name === screen ? 'page' : undefined}
              >
                {title}
              </a>
            ))}
          </nav>
          <button
            className="quiet clip push"
            title="Rename the project"
            onClick={() => rename(open.name)}
          >
            {open.name}
          </button>
          <span className="saving hint" title="Every change is stored in this browser at once">
            {SAVING[open.saving.state]}
          </span>
          <TravelButton verb="Undo" keys="Ctrl+Z" step={open.undo} count={-1} />
          <TravelButton verb="Redo" keys="Ctrl+Y" step={open.redo} count={1} />
          <button className="quiet" onClick={() => setShowsHistory(true)}>
            History
          </button>
        </>
      )}
      <ThemeSwitch />
      {showsHistory && <HistoryDialog onClose={() => setShowsHistory(false)} />}
    </header>
  );
}

function rename(old: string): void {
  const name = prompt('Name of the project', old)?.trim();
  if (name) void attempt(project.projects.rename(name));
}

function TravelButton(props: {
  verb: string;
  keys: string;
  step?: string;
  count: number;
}): ReactNode {
  const { verb, keys, step, count } = props;
  return (
    <button
      className="quiet"
      disabled={step === undefined}
      title={step && `${verb}: ${step} (${keys})`}
      onClick={() => travel(count)}
    >
      {verb}
    </button>
  );
}

function ThemeSwitch(): ReactNode {
  const [theme, setTheme] = usePlace('/theme', 'system');
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <select
      className="theme"
      aria-label="Colours"
      title="Light or dark colours"
      value={theme}
      onChange={(event) => setTheme(event.target.value)}
    >
      <option value="system">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
