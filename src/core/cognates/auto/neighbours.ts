import { pairCount } from '../../distances/matrix.ts';
import { averageLinkage } from '../clustering/linkage.ts';
import { membersOf } from '../corpus.ts';
import { LOG_ODDS, PROBABILITY } from './beliefs.ts';
import { createMatrices, padded } from './dense.ts';
import type { Evidence } from './evidence.ts';
import type { Judge } from './network.ts';
import { closeness, languagePair } from './survey.ts';

export const NEIGHBOUR_FEATURES = 40;
const { min, max, log, sqrt } = Math;

export function describeNeighbours(evidence: Evidence, { features: f, next }: Judge): void {
  const { corpus, lexicon, share, survey, beliefs, bySound } = evidence;
  const { languages } = corpus;
  let most = 0;
  for (let c = share.from; c < share.to; c++) most = max(most, membersOf(corpus, c).length);
  const z = padded(most) ** 2;
  const { matrices: m, multiply } = createMatrices({
    P: z,
    A: z,
    At: z,
    Z: z,
    C: z,
    Q: z,
    AP: z,
    APA: z,
    AZ: z,
    AZA: z,
    AC: z,
    ACA: z,
    QQ: z,
    CP: z,
    W: z,
  });
  const { P, A, At, Z, C, Q, AP, APA, AZ, AZA, AC, ACA, QQ, CP, W } = m;
  const [deg, best, sq, wsum] = [0, 1, 2, 3].map(() => new Float32Array(most));
  const sib = new Float32Array(z);
  const cl = new Float32Array(6 * pairCount(most));
  let base = 0;
  for (let concept = share.from; concept < share.to; concept++) {
    const words = membersOf(corpus, concept);
    const n = words.length,
      N = padded(n);
    for (const x of [P, A, At, Z, C, Q, W]) x.fill(0, 0, N * N);
    const dist = new Float32Array(pairCount(n));
    let sx = 0,
      sy = 0,
      sxx = 0,
      sxy = 0;
    for (let i = 0, k = 0; i < n; i++) {
      P[i * N + i] = Q[i * N + i] = 1;
      Z[i * N + i] = 5;
      C[i * N + i] = 0;
      for (let j = 0; j < i; j++, k++) {
        const p = PROBABILITY[beliefs[base + k]];
        P[i * N + j] = P[j * N + i] = p;
        Q[i * N + j] = Q[j * N + i] = p < 0.01 ? 0 : p * p * p * p;
        Z[i * N + j] = Z[j * N + i] = LOG_ODDS[bySound[base + k]];
        const a = languages[words[i]],
          b = languages[words[j]];
        const c = a === b ? survey.mean : closeness(survey, survey.believed, languagePair(a, b));
        C[i * N + j] = C[j * N + i] = log(c);
        W[i * N + j] = W[j * N + i] = a === b ? 0 : c * c * c * c;
        dist[k] = 1 - p;
        sx += c;
        sy += p;
        sxx += c * c;
        sxy += c * p;
      }
    }
    const np = pairCount(n) + 1e-6;
    const slope = (sxy - (sx * sy) / np) / (sxx - (sx * sx) / np + 0.2);
    for (let i = 0; i < n; i++) {
      let d = 0,
        s = 0,
        b = 0,
        w = 1e-4;
      for (let j = 0; j < n; j++) {
        const p = P[i * N + j];
        d += p;
        s += p * p;
        w += W[i * N + j];
        if (j !== i) b = max(b, p);
      }
      deg[i] = d;
      sq[i] = s;
      best[i] = b;
      wsum[i] = w;
      for (let j = 0; j < n; j++) At[j * N + i] = A[i * N + j] = P[i * N + j] ** 2 / s;
      for (let from = 0, to = 0; from < n; from = to) {
        let top = 0;
        for (; to < n && languages[words[to]] === languages[words[from]]; to++)
          if (to !== i) top = max(top, P[i * N + to]);
        for (let j = from; j < to; j++) sib[i * N + j] = top - P[i * N + j];
      }
    }
    const shape = { rows: n, inner: N, columns: N };
    multiply(AP, A, P, shape);
    multiply(APA, AP, At, shape);
    multiply(AZ, A, Z, shape);
    multiply(AZA, AZ, At, shape);
    multiply(AC, A, C, shape);
    multiply(ACA, AC, At, shape);
    multiply(QQ, Q, Q, shape);
    multiply(CP, W, P, shape);
    const groups = Array.from({ length: n }, (_, i) => [i]);
    for (const { kept, joined, distance } of averageLinkage(n, dist)) {
      const x = groups[kept],
        y = groups[joined];
      let top = -10,
        mean = 0,
        near = -10;
      for (const i of x)
        for (const j of y) {
          top = max(top, Z[i * N + j]);
          mean += Z[i * N + j];
          near = max(near, C[i * N + j]);
        }
      const lo = log(min(x.length, y.length)),
        hi = log(max(x.length, y.length));
      const odds = log((1.002 - distance) / (distance + 0.002));
      for (const i of x)
        for (const j of y) {
          const k = 6 * (pairCount(max(i, j)) + min(i, j));
          cl[k] = odds;
          cl[k + 1] = top;
          cl[k + 2] = mean / x.length / y.length;
          cl[k + 3] = lo;
          cl[k + 4] = hi;
          cl[k + 5] = near;
        }
      x.push(...y);
    }
    const logit = (p: number): number => log((p + 0.005) / (1.005 - p));
    for (let i = 0, k = 0; i < n; i++) {
      for (let j = 0; j < i; j++, k++) {
        const ij = i * N + j,
          ji = j * N + i,
          ii = i * N + i,
          jj = j * N + j;
        let at = next(base + k);
        f[at++] = LOG_ODDS[beliefs[base + k]];
        f[at++] = P[ij];
        f[at++] = Z[ij];
        f[at++] = min(AP[ij], AP[ji]);
        f[at++] = max(AP[ij], AP[ji]);
        f[at++] = logit(APA[ij]); // 5
        f[at++] = APA[ij] / sqrt(APA[ii] * APA[jj]);
        f[at++] = min(APA[ii], APA[jj]);
        f[at++] = min(AZ[ij], AZ[ji]);
        f[at++] = max(AZ[ij], AZ[ji]);
        f[at++] = AZA[ij]; // 10
        f[at++] = min(AZA[ii], AZA[jj]);
        f[at++] = max(AZA[ii], AZA[jj]);
        f[at++] = C[ij];
        f[at++] = ACA[ij];
        f[at++] = log(QQ[ij] + 1e-4); // 15
        f[at++] = min(CP[ij] / wsum[i], CP[ji] / wsum[j]);
        f[at++] = max(CP[ij] / wsum[i], CP[ji] / wsum[j]);
        for (let c = 0; c < 6; c++) f[at++] = cl[6 * k + c]; // 18-23
        f[at++] = log(min(deg[i], deg[j]));
        f[at++] = log(max(deg[i], deg[j])); // 25
        f[at++] = min(deg[i], deg[j]) / n;
        f[at++] = max(deg[i], deg[j]) / n;
        f[at++] = min(best[i], best[j]);
        f[at++] = max(best[i], best[j]);
        f[at++] = max(sib[ij], sib[ji]); // 30
        f[at++] = Number(languages[words[i]] === languages[words[j]]);
        f[at++] = survey.concepts[concept];
        f[at++] = log(survey.mean);
        f[at++] = slope;
        f[at++] = 1 / sqrt(n); // 35
        f[at++] = min(lexicon.weights[words[i]], lexicon.weights[words[j]]);
        f[at++] = max(lexicon.weights[words[i]], lexicon.weights[words[j]]);
        f[at++] = min(ACA[ii], ACA[jj]);
        f[at++] = max(ACA[ii], ACA[jj]);
      }
    }
    base += pairCount(n);
  }
}
