import type { Element, ElementContent } from 'xast';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { plainLabels, renamings } from '../../formats/names.ts';
import type { Analysis } from '../model/analysis.ts';
import { rangesOf, sequenceOf, withAscertainment } from '../model/binary-coding.ts';
import { object, reference } from './classes.ts';
import { clockParts, rateParts, substitutionParts, treeParts, type Part } from './parts.ts';

const TOTALS = ['posterior', 'likelihood', 'prior'];

/**
 * The analysis as XML for BEAST 2.7 without add-ons. BEAST writes names into its tree files
 * unquoted, so taxa get plain `labels`, which a comment explains after the `notes`.
 */
export function writeBeast(
  analysis: Analysis,
  notes: readonly string[] = [],
  labels = plainLabels(analysis.data.languages, 'language'),
): string {
  const { data, chain, blockRates } = analysis;
  const blocks = data.blocks.map(withAscertainment);
  // Every other ID has a full stop in it, so none can be taken for a taxon.
  const names = plainLabels(
    blocks.map(({ name }) => name),
    'meaning',
  );
  const parts = [
    ...treeParts(analysis, labels),
    ...substitutionParts(analysis),
    ...clockParts(analysis),
    ...rateParts(analysis, names),
  ];
  const all = (section: keyof Part): Element[] => parts.flatMap((part) => part[section] ?? []);
  const sequences = labels.map((taxon, at) =>
    object('sequence', 'sequence', { taxon, value: sequenceOf(blocks, at) }),
  );
  const likelihoods = rangesOf(blocks).map((range, at) =>
    likelihood(names[at], range, blockRates !== undefined),
  );
  const totals = TOTALS.map((id) => reference('log', id));
  const logEvery = chain.sampleEvery;
  const beast = x('beast', { version: '2.7' }, [
    object('data', 'alignment', { id: 'data.all', dataType: 'binary' }, sequences),
    ...all('definitions'),
    object(
      'run',
      'mcmc',
      { id: 'mcmc.run', chainLength: chain.length, storeEvery: 10 * logEvery },
      [
        object('state', 'state', { id: 'mcmc.state' }, all('state')),
        ...all('starts'),
        object('distribution', 'product', { id: 'posterior' }, [
          object('distribution', 'product', { id: 'prior' }, all('priors')),
          object('distribution', 'product', { id: 'likelihood', useThreads: true }, likelihoods),
        ]),
        ...all('operators'),
        object('logger', 'logger', { id: 'log.trace', fileName: '$(filebase).log', logEvery }, [
          ...totals,
          ...all('logs'),
        ]),
        object(
          'logger',
          'logger',
          { id: 'log.trees', fileName: '$(filebase).trees', logEvery, mode: 'tree' },
          [
            object('log', 'annotatedTree', {
              tree: '@Tree.t',
              branchratemodel: '@clock.model',
              dp: 8,
            }),
          ],
        ),
        object('logger', 'logger', { id: 'log.screen', logEvery: 10 * logEvery }, totals),
      ],
    ),
  ]);
  const lines = [...notes, ...renamings(data.languages, labels)];
  const comment = lines.map(
    (line) => `  ${line.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/-(?=-)/g, '- ')}\n`,
  );
  const xml = toXml(indented(beast, '\n'), { closeEmptyElements: true });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<!--\n${comment.join('')}-->\n${xml}\n`;
}

/** BEAST has one correction per alignment, and meanings differ in the languages that they lack. */
function likelihood(name: string, filter: string, hasOwnRate: boolean): Element {
  const inputs = {
    id: `likelihood.${name}`,
    tree: '@Tree.t',
    branchRateModel: '@clock.model',
    // Each of 0 and 1 stands for a slow and a fast state.
    useAmbiguities: true,
  };
  const excluded = { ascertained: true, excludefrom: 0, excludeto: 1 };
  return object('distribution', 'treeLikelihood', inputs, [
    object(
      'data',
      'filteredAlignment',
      { id: `sets.${name}`, data: '@data.all', filter, ...excluded },
      [object('userDataType', 'covarionStates')],
    ),
    object('siteModel', 'siteModel', {
      substModel: '@covarion.model',
      mutationRate: hasOwnRate ? `@rate.${name}` : undefined,
    }),
  ]);
}

function indented(element: Element, margin: string): Element {
  if (element.children.length === 0) return element;
  const children = element.children.flatMap((child): ElementContent[] => [
    { type: 'text', value: `${margin}  ` },
    indented(child as Element, `${margin}  `),
  ]);
  return { ...element, children: [...children, { type: 'text', value: margin }] };
}
