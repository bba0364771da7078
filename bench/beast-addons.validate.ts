// Runs the XML that needs add-ons. ETYMON_BEAST_ADDONS is the folder in which BEAST installed them.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { configXml } from '../src/core/bayesian/beast/write.ts';
import { WITH_ADD_ONS } from '../test/bayesian/add-ons.ts';
import { cladesOf, resolved, shortRun, treesIn } from '../test/bayesian/support.ts';
import { lacksBeast, runMany } from '../test/support/beast-batch.ts';
import { SCRATCH, target } from './support/measure.ts';

const installed = process.env.ETYMON_BEAST_ADDONS;
if (!installed) console.log('Skipped for want of the add-ons (set ETYMON_BEAST_ADDONS).');
else if (!lacksBeast()) {
  const xmls: string[] = [];
  for (const [text, , { files }] of WITH_ADD_ONS) {
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(SCRATCH, name), content);
    xmls.push(configXml(await resolved([text, shortRun(3000, 30)], { files })));
  }
  const addOns = globSync(join(installed, '*', 'version.xml')).map(dirname);
  const runs = runMany(SCRATCH, xmls, { checks: true, addOns });
  // Path sampling, which comes last, has written an XML for each step.
  const step = readFileSync(join(SCRATCH, 'run_path_sampling/step0/beast.xml'), 'utf8');
  runs.splice(-1, 1, ...runMany(SCRATCH, [step], { addOns }));
  const failed = WITH_ADD_ONS.filter(([text, needs, { output, mark }], at) => {
    try {
      const { read } = runs[at]();
      if (!mark.test(read(output)))
        throw new Error(`${output} lacks ${mark}:\n${read(output).slice(-600)}`);
      const shapes = new Set(treesIn(read('run.nex')).map((tree) => String(cladesOf(tree)))).size;
      if (shapes < 2) throw new Error('The tree did not move.');
      console.log(`ran with ${needs}`);
      return false;
    } catch (error) {
      console.log(`${text}\n${error}`);
      return true;
    }
  });
  target('analyses that failed', failed.length, { atMost: 0 });
}
