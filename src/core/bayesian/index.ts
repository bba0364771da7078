export { bundleFiles } from './beast/bundle.ts';
export { extract as extractConfig, type Embedded } from './beast/embedding.ts';
export { addOnsFor, configXml, writeBeast } from './beast/write.ts';
export { resolveConfig, type Resolution } from './config/resolve.ts';
export type { CustomModel, Sources as ConfigSources } from './config/sources.ts';
export type { Analysis } from './model/analysis.ts';
export { languageGeoJson } from './report/geojson.ts';
export { methodsText } from './report/methods.ts';
export { analysisReport } from './report/report.ts';
