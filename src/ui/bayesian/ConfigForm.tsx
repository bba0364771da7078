import type { ReactNode } from 'react';
import {
  headingOf,
  withOption,
  withoutSection,
  withSection,
  type Section,
} from '../../core/bayesian/config/ini.ts';
import { MODELS, SECTIONS, type SectionKind } from '../../core/bayesian/config/options.ts';
import {
  OPEN_DATA,
  presetIn,
  PRESETS,
  withPreset,
  type Preset,
} from '../../core/bayesian/config/presets.ts';
import { uniqueNames } from '../../core/formats/names.ts';
import { Field } from '../components/Field.tsx';
import { Panel } from '../components/Panel.tsx';
import { sectionsIn, type Editing } from './config-editing.ts';
import { EntryList } from './EntryList.tsx';
import { SectionFields } from './SectionFields.tsx';

const CHOICE = [
  'languages',
  'exclusions',
  'families',
  'macroareas',
  'minimum_data',
  'overlap',
  'subsample_size',
];
const TREE = ['tree_prior', 'monophyly', 'starting_tree'];
const MODEL = ['rate_variation', 'rate_bin_width', 'frequencies', 'loans'];

export function ConfigForm({
  groups,
  ...editing
}: Editing & { groups: readonly string[] }): ReactNode {
  const { text, onChange } = editing;
  const sections = sectionsIn(text);
  if (!sections) {
    return (
      <Panel title="Settings">
        <p className="muted">The form returns once the marked line of the config is put right.</p>
      </Panel>
    );
  }
  const all = (kind: string): Section[] => sections.filter((each) => each.kind === kind);
  const fields = (kind: SectionKind, only: readonly string[], name?: string): ReactNode => (
    <SectionFields {...editing} kind={kind} name={name} sections={sections} only={only} />
  );
  const more = (kind: SectionKind, shown: readonly string[], name?: string): ReactNode => (
    <details>
      <summary>More options</summary>
      <div className="stack">
        {fields(
          kind,
          Object.keys(SECTIONS[kind].shape).filter(
            (key) => ![...shown, 'pruned', 'estimate_mean'].includes(key),
          ),
          name,
        )}
      </div>
    </details>
  );
  const entries = (
    heading: string,
  ): { heading: string; entries: Section['entries'] } & Editing => ({
    ...editing,
    heading,
    entries: all(heading)[0]?.entries ?? [],
  });
  const [models, clocks] = [all('model'), all('clock').map(({ name }) => name)];
  const hasGeography = all('geography').length > 0;
  const addModel = (): void => {
    const heading = `model ${uniqueNames(models.map(({ name }) => name))('data')}`;
    onChange(withOption(withOption(text, heading, 'data', OPEN_DATA), heading, 'model', 'mk'));
  };
  return (
    <Panel title="Settings" className="config-form">
      <PresetField {...editing} />
      {models.map((model) => (
        <Group key={model.name} title={models.length > 1 ? `Model ${model.name}` : 'Model'}>
          <ModelField {...editing} section={model} />
          {fields('model', MODEL, model.name)}
          {more('model', ['model', ...MODEL], model.name)}
          {models.length > 1 && (
            <button onClick={() => onChange(withoutSection(text, headingOf(model)))}>
              Remove this model
            </button>
          )}
        </Group>
      ))}
      {(clocks.length > 0 ? clocks : ['default']).map((name) => (
        <Group key={name} title={clocks.length > 1 ? `Clock ${name}` : 'Clock'}>
          {fields('clock', ['type', 'rate'], name)}
          {more('clock', ['type', 'rate'], name)}
        </Group>
      ))}
      <Group title="Languages">
        {fields('languages', CHOICE)}
        <EntryList
          {...entries('language_groups')}
          names={['Name of a group', 'For use in dates and reconstructions']}
          values={['Its members', 'Languages, clades and earlier groups, between commas']}
          action="Add the group"
        />
      </Group>
      <Group title="Tree">
        {fields('languages', TREE)}
        {more('languages', [...CHOICE, ...TREE])}
      </Group>
      <Group title="Dates">
        <EntryList
          {...entries('calibration')}
          names={[
            'What is dated',
            'root, a group, an ancient language, or languages between commas',
          ]}
          values={[
            'Its age',
            'Before the present: 1800 - 2200 is a 95% range; also uniform(a, b), > a, or for a language one number',
          ]}
          suggestions={groups}
          action="Add the date"
        />
      </Group>
      <Group title="Geography">
        <Field
          label="Infer the homelands"
          hint="By diffusion from where the languages are spoken (add-on)"
          isSwitch
        >
          {(control) => (
            <input
              {...control}
              type="checkbox"
              checked={hasGeography}
              onChange={() =>
                onChange(
                  ['geography', 'clock geography'].reduce(
                    hasGeography ? withoutSection : withSection,
                    text,
                  ),
                )
              }
            />
          )}
        </Field>
        {hasGeography && fields('geography', Object.keys(SECTIONS.geography.shape))}
      </Group>
      <Group title="Run">
        {fields('mcmc', ['chainlength', 'sample_from_prior'])}
        {more('mcmc', ['chainlength', 'sample_from_prior'])}
      </Group>
      <Group title="Output">
        {fields('admin', ['basename', 'embed_data'])}
        {more('admin', ['basename', 'embed_data', 'glottolog_release'])}
      </Group>
      <button className="link" onClick={addModel}>
        Add a dataset with its own model
      </button>
    </Panel>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="group">
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

function PresetField({ text, onChange }: Editing): ReactNode {
  const preset = presetIn(text);
  return (
    <Field
      label="Preset"
      hint={preset ? PRESETS[preset].purpose : 'Sets the model and the clock, and keeps the rest.'}
    >
      {(control) => (
        <select
          {...control}
          value={preset ?? ''}
          onChange={({ target }) => onChange(withPreset(text, target.value as Preset))}
        >
          {!preset && <option value="">Your own</option>}
          {Object.entries(PRESETS).map(([key, { title }]) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function ModelField({ text, onChange, section }: Editing & { section: Section }): ReactNode {
  const model = section.entries.find(({ key }) => key === 'model')?.value.toLowerCase() ?? '';
  return (
    <Field
      label="Substitution model"
      hint="Binary models suit cognate sets; Mk and BSVS suit structural features"
    >
      {(control) => (
        <select
          {...control}
          value={model}
          onChange={({ target }) =>
            onChange(withOption(text, headingOf(section), 'model', target.value))
          }
        >
          {Object.entries(
            Object.hasOwn(MODELS, model) ? MODELS : { [model]: model, ...MODELS },
          ).map(([key, title]) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
