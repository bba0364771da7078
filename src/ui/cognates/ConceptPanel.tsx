import type { ReactNode } from 'react';
import { counted, listed } from '../../core/wording.ts';
import { commandsIn, keyCaps, modeOf } from './commands.ts';
import { confirmConcept, takeAll } from './deciding.ts';
import { clicked } from './keyboard.ts';
import { goToConcept } from './moving.ts';
import { useReview, type Scene } from './review-state.ts';
import { SetGrid } from './SetGrid.tsx';
import { SetStrip } from './SetStrip.tsx';

/** The middle pane: one concept's sets, aligned, with all that can be done to them. */
export function ConceptPanel({ scene }: { scene: Scene }): ReactNode {
  const { view, words } = scene;
  const mode = modeOf(scene);
  const suggestions = words.filter(({ suggested }) => suggested !== undefined).length;
  return (
    <section className="panel concept" data-mode={mode} aria-label="Cognate sets">
      <header className="row">
        <StepButton label="Previous concept" concept={view.previous}>
          ‹
        </StepButton>
        <StepButton label="Next concept" concept={view.next}>
          ›
        </StepButton>
        <h1 className="clip">{view.concept || '(no concept)'}</h1>
        <span className="muted">
          {view.position}/{view.concepts}
        </span>
        {view.confirmed && <span className="badge good">✓ Confirmed</span>}
        {mode !== 'previewing' && (
          <div className="row push">
            {suggestions > 0 && (
              <button
                title={`Follow ${view.against} in this concept`}
                onClick={() => clicked(takeAll)}
              >
                Take {counted(suggestions, 'suggestion')}
              </button>
            )}
            <button className="primary" onClick={() => clicked(confirmConcept)}>
              Confirm <kbd>Enter</kbd>
            </button>
          </div>
        )}
      </header>
      <Toolbar scene={scene} />
      <SetStrip scene={scene} />
      <SetGrid scene={scene} />
      <footer className="row">
        <span className="hint clip fill" title={view.missing.join(', ')}>
          {view.missing.length > 0
            ? `No word in ${listed(view.missing, 12)}`
            : 'Every language has a word'}
        </span>
        {view.threshold !== undefined && <ThresholdSlider detected={view.threshold} />}
      </footer>
    </section>
  );
}

function StepButton(props: { label: string; concept?: string; children: string }): ReactNode {
  const { label, concept, children } = props;
  return (
    <button
      className="quiet step"
      aria-label={label}
      disabled={concept === undefined}
      onClick={() => clicked(() => goToConcept(concept))}
    >
      {children}
    </button>
  );
}

function Toolbar({ scene }: { scene: Scene }): ReactNode {
  const merging = useReview((state) => state.merging);
  const mode = modeOf(scene);
  if (merging) {
    return (
      <div className="row toolbar prompt" role="status">
        Merge set {scene.cursor.set} into which? Press its key or click it below. <kbd>Esc</kbd>{' '}
        cancels.
      </div>
    );
  }
  return (
    <div className={mode === 'reviewing' ? 'row toolbar' : 'row toolbar prompt'}>
      {mode !== 'reviewing' && <strong>{mode === 'aligning' ? 'Aligning' : 'Preview'}</strong>}
      {commandsIn(mode)
        .filter(({ button }) => button)
        .map((command) => (
          <button
            key={command.button}
            className="quiet"
            title={command.does}
            onClick={() => clicked((now) => command.run(now, command.keys[0]))}
          >
            {command.button} <kbd>{keyCaps(command)[0]}</kbd>
          </button>
        ))}
    </div>
  );
}

function ThresholdSlider({ detected }: { detected: number }): ReactNode {
  const threshold = useReview((state) => state.threshold) ?? detected;
  return (
    <label
      className="row hint"
      title="Previews the sets at another threshold. Nothing changes until you use it"
    >
      Threshold
      <input
        type="range"
        min={0.05}
        max={0.95}
        step={0.01}
        value={threshold}
        onChange={({ target }) => useReview.setState({ threshold: Number(target.value) })}
      />
      <span className="number">{threshold.toFixed(2)}</span>
    </label>
  );
}
