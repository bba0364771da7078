// What the Data screen asks of the project.
export {
  concepticonLinks,
  keepConcepticon,
  link,
  linkAll,
  searchConcepticon,
} from './data/concepticon.ts';
export { addColumn, addRow, deleteRows, setCell } from './data/editing.ts';
export { coverage, inventory, languageNames, places } from './data/figures.ts';
export { fix, problemSummary } from './data/problems.ts';
export {
  completeProfile,
  discardProfile,
  openProfile,
  profileFile,
  profilePreview,
  segmentByProfile,
  undoProfile,
} from './data/profile.ts';
export { page, sheetFile } from './data/views.ts';
