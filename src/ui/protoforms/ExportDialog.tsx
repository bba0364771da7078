import type { ReactNode } from 'react';
import { tabSeparated } from '../../core/formats/tab-separated.ts';
import { Dialog } from '../components/Dialog.tsx';
import { CsvDownload } from '../components/Downloads.tsx';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, tell } from '../shell/store.ts';

const { table, fixedTable, newick } = project.protoforms;

const TABLES = [
  {
    name: 'protoforms',
    title: 'Protoforms, with their confidence',
    rows: () => table('protoforms'),
  },
  {
    name: 'sound-changes',
    title: 'The sound changes of every branch',
    rows: () => table('changes'),
  },
  { name: 'histories', title: 'Every word at every ancestor', rows: () => table('histories') },
  { name: 'fixed-protoforms', title: 'The forms that you have fixed', rows: () => fixedTable() },
];

async function saveDataset(): Promise<void> {
  const { file, warnings } = await project.exporting.file('cldf', { tree: false });
  for (const warning of warnings) tell(warning);
  download(file.name, file.content);
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const button = (format: string, save: () => Promise<void>): ReactNode => (
    <button className="quiet" onClick={() => void attempt(save())}>
      {format}
    </button>
  );
  return (
    <Dialog title="Export the reconstruction" onClose={onClose}>
      <table className="plain">
        <tbody>
          {TABLES.map(({ name, title, rows }) => (
            <tr key={name}>
              <td>{title}</td>
              <td className="number">
                {button('TSV', async () => download(`${name}.tsv`, tabSeparated(await rows())))}
                <CsvDownload name={name} rows={rows} />
              </td>
            </tr>
          ))}
          <tr>
            <td>The tree, with the names of its ancestors</td>
            <td className="number">
              {button('Newick', async () => download('tree.nwk', await newick()))}
            </td>
          </tr>
          <tr>
            <td>The whole dataset, with protoforms and sound changes</td>
            <td className="number">{button('CLDF', saveDataset)}</td>
          </tr>
        </tbody>
      </table>
    </Dialog>
  );
}
