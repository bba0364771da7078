import * as fc from 'fast-check';

fc.configureGlobal({ seed: 20_120_424, numRuns: 100 });
