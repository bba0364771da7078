// Submits a bundle to a Slurm of one node on loopback, cancels it part-way, and submits it again.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { config, TABLE, treesIn } from '../test/bayesian/support.ts';
import { lacksProgram } from '../test/support/outside.ts';
import { traceOf } from '../test/support/programs.ts';
import { measureEtymon, SCRATCH, target } from './support/measure.ts';

const [LENGTH, EVERY, CHAINS] = [400_000, 1000, [1, 2]];

async function freePort() {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

async function until(what: string, isSo: () => boolean) {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 3000) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(200);
  }
}

if (!['slurmctld', 'slurmd', 'sbatch', 'beast2-mcmc'].some(lacksProgram)) {
  const at = (...names: string[]) => join(SCRATCH, ...names);
  const { username } = userInfo();
  for (const folder of ['state', 'spool']) mkdirSync(at(folder));
  writeFileSync(
    at('slurm.conf'),
    `ClusterName=etymon
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${await freePort()}
SlurmdPort=${await freePort()}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/pgid
SlurmUser=${username}
SlurmdUser=${username}
StateSaveLocation=${at('state')}
SlurmdSpoolDir=${at('spool')}
SlurmctldPidFile=${at('slurmctld.pid')}
SlurmdPidFile=${at('slurmd.pid')}
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8192
PartitionName=main Nodes=localhost Default=YES State=UP
`,
  );
  const home = `-Duser.home=${SCRATCH} -Djava.awt.headless=true`;
  const env = { ...process.env, SLURM_CONF: at('slurm.conf'), JAVA_TOOL_OPTIONS: home };
  const daemons = [
    spawn('slurmctld', ['-D'], { env, stdio: 'ignore' }),
    spawn('slurmd', ['-D', '-N', 'localhost'], { env, stdio: 'ignore' }),
  ];
  try {
    writeFileSync(at('table.csv'), TABLE);
    const settings = `[admin]\nbasename = my run\nlog_every = ${EVERY}\n[MCMC]\nchainlength = ${LENGTH}\n[calibration]\nA, B = 1 - 2`;
    writeFileSync(at('a.conf'), config('covarion', settings).replace('table.csv', at('table.csv')));
    measureEtymon('beast', at('a.conf'), '--bundle', at('bundle'));
    const slurm = (program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd: at('bundle'), env, encoding: 'utf8' }).trim();
    const submit = () => slurm('sbatch', '--parsable', `--array=${CHAINS}`, 'job.slurm');
    const finished = () => until('the queue is empty', () => slurm('squeue', '-h') === '');
    const read = (chain: number, extension: string) =>
      readFileSync(at('bundle', `chain-${chain}`, `my_run.${extension}`), 'utf8');
    await until('the node is up', () => slurm('sinfo', '-h', '-o', '%t') === 'idle');

    const first = submit();
    await until('a state is stored', () =>
      CHAINS.every((chain) => existsSync(at('bundle', `chain-${chain}`, 'my_run.xml.state'))),
    );
    slurm('scancel', first);
    await finished();
    const stopped = CHAINS.map((chain) => traceOf(read(chain, 'log')));
    target(
      'the last sample when cancelled',
      Math.max(...stopped.map(({ Sample }) => Sample.at(-1) as number)),
      { atMost: LENGTH - EVERY },
    );

    const second = submit();
    await finished();
    const completed = slurm('scontrol', 'show', 'job', second).match(/JobState=COMPLETED/g) ?? [];
    target('tasks that completed', completed.length, { atLeast: CHAINS.length });
    const traces = CHAINS.map((chain) => traceOf(read(chain, 'log')));
    const steps = Array.from({ length: LENGTH / EVERY + 1 }, (_, sample) => sample * EVERY);
    const whole = CHAINS.filter(
      (chain, index) =>
        String(traces[index].Sample) === String(steps) &&
        treesIn(read(chain, 'nex')).length === steps.length &&
        traces[index].posterior[40] === stopped[index].posterior[40],
    );
    target('chains that went on from their first leg, with every sample once', whole.length, {
      atLeast: CHAINS.length,
    });
    target('distinct chains', new Set(traces.map(({ posterior }) => posterior[40])).size, {
      atLeast: CHAINS.length,
    });
  } finally {
    for (const daemon of daemons) daemon.kill();
  }
}
