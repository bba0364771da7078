import { lazy, type ComponentType } from 'react';
import type { ScreenName } from './store.ts';

/** The screens of an open project, in the order of the work. Each loads when it is first shown. */
export const SCREENS: Record<
  Exclude<ScreenName, 'start'>,
  { title: string; View: ComponentType }
> = {
  overview: { title: 'Overview', View: lazy(() => import('../overview/OverviewScreen.tsx')) },
  data: { title: 'Data', View: lazy(() => import('../data/DataScreen.tsx')) },
  cognates: { title: 'Cognates', View: lazy(() => import('../cognates/CognatesScreen.tsx')) },
  sounds: { title: 'Sounds', View: lazy(() => import('../sounds/SoundsScreen.tsx')) },
  trees: { title: 'Trees', View: lazy(() => import('../trees/TreesScreen.tsx')) },
  bayesian: { title: 'Bayesian', View: lazy(() => import('../bayesian/BayesianScreen.tsx')) },
  traits: { title: 'Traits', View: lazy(() => import('../traits/TraitsScreen.tsx')) },
  protoforms: {
    title: 'Protoforms',
    View: lazy(() => import('../protoforms/ProtoformsScreen.tsx')),
  },
  export: { title: 'Export', View: lazy(() => import('../export/ExportScreen.tsx')) },
};
