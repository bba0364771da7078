import { LONGEST_WORD } from '../aligner.ts';
import { listPairs } from '../corpus.ts';
import { pairRange } from '../shares.ts';
import { CLASSES, VOWEL_CLASSES } from './alphabet.ts';
import { LOG_ODDS, PROBABILITY } from './beliefs.ts';
import type { Evidence } from './evidence.ts';
import { MOST_MORPHEMES, TONES } from './lexicon.ts';
import type { Judge } from './network.ts';
import { alignerOf, FOLDS, SCORE_STEPS } from './sound-scores.ts';
import { closeness, languagePair } from './survey.ts';

export const CORRESPONDENCE_FEATURES = 64;
const K = 8;
const KC = 8;
const { min, max, log, sqrt } = Math;

export function describeCorrespondences(evidence: Evidence, { features: f, next }: Judge): void {
  const { corpus, lexicon, share, general, adapted, survey, beliefs } = evidence;
  const {
    starts,
    symbols,
    symbolCount: S,
    weights,
    classes,
    information,
    morphemes,
    tones,
    syllables,
  } = lexicon;
  const { pairStarts, ranks, concepts, languageStarts, languages } = corpus;
  const aligner = alignerOf(corpus, lexicon, adapted, corpus.mostPairs);
  const { first, second, scores, partners } = aligner;
  const ratios = adapted.map(Math.exp);
  const [start] = pairRange(corpus, share);
  const C = CLASSES.length * 2;
  const L = languageStarts.length - 1;
  const placed = new Uint8Array(symbols.length);
  const q = new Float32Array(L * S);
  const qc = new Float32Array(L * C);
  const qt = new Float32Array(L * TONES);
  const toneTotals = new Float32Array(L);
  const heads = new Int8Array(weights.length).fill(-1);
  const bags = new Int32Array(weights.length);
  const grams = new Int32Array(2 * weights.length);
  const toned = new Uint8Array(weights.length);
  const conceptLength = new Float32Array(survey.concepts.length);
  const languageLength = new Float32Array(L);
  const DOLGO = 'pbf td8 szSZ kgxqGXcCjT! m n45N rlL wv y h7'.split(' ');
  const dolgo = Array.from(CLASSES, (c) => DOLGO.findIndex((g) => g.includes(c)));
  for (let word = 0; word < weights.length; word++) {
    const l = languages[word];
    const total = starts[languageStarts[l + 1]] - starts[languageStarts[l]] + 20;
    let previous = 10;
    conceptLength[concepts[word]] +=
      weights[word] /
      (corpus.conceptStarts[concepts[word] + 1] - corpus.conceptStarts[concepts[word]]);
    languageLength[l] += weights[word] / (languageStarts[l + 1] - languageStarts[l]);
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const c = classes[symbols[at]];
      placed[at] = 2 * c + Number(at === starts[word] || morphemes[at] !== morphemes[at - 1]);
      q[l * S + symbols[at]] += 1 / total;
      qc[l * C + placed[at]] += 1 / total;
      if (tones[at]) {
        qt[l * TONES + tones[at]]++;
        toneTotals[l]++;
        toned[word] = 1;
      }
      if (c >= VOWEL_CLASSES && heads[word] < 0) heads[word] = at - starts[word];
      if (dolgo[c] >= 0) {
        bags[word] |= 1 << dolgo[c];
        const g = (previous * 10 + dolgo[c]) % 61;
        grams[2 * word + (g >> 5)] |= 1 << (g & 31);
        previous = dolgo[c];
      }
    }
  }
  for (let at = 0; at < qt.length; at++) qt[at] /= toneTotals[(at / TONES) | 0] + 1;
  const n = new Float32Array(S * S),
    nc = new Float32Array(C * C),
    nt = new Float32Array(TONES * TONES);
  const na = new Float32Array(S),
    nb = new Float32Array(S),
    nca = new Float32Array(C),
    ncb = new Float32Array(C);
  const ga = new Float32Array(C),
    gb = new Float32Array(C),
    ta = new Float32Array(TONES),
    tb = new Float32Array(TONES);
  const mA = new Float32Array(MOST_MORPHEMES),
    mB = new Float32Array(MOST_MORPHEMES);
  const count = (pair: number, w: number): void => {
    const a0 = starts[first[pair]],
      b0 = starts[second[pair]];
    const la = starts[first[pair] + 1] - a0,
      lb = starts[second[pair] + 1] - b0;
    let j0 = 0;
    for (let i = 0; i < la; i++) {
      const j = partners[pair * LONGEST_WORD + i];
      if (j < 0) {
        ga[placed[a0 + i]] += w;
        continue;
      }
      for (; j0 < j; j0++) gb[placed[b0 + j0]] += w;
      j0++;
      const a = symbols[a0 + i],
        b = symbols[b0 + j],
        ca = placed[a0 + i],
        cb = placed[b0 + j];
      n[a * S + b] += w;
      na[a] += w;
      nb[b] += w;
      nc[ca * C + cb] += w;
      nca[ca] += w;
      ncb[cb] += w;
      const x = tones[a0 + i],
        y = tones[b0 + j];
      if (x && y) {
        nt[x * TONES + y] += w;
        ta[x] += w;
        tb[y] += w;
      }
    }
    for (; j0 < lb; j0++) gb[placed[b0 + j0]] += w;
  };
  const bits = (x: number): number => {
    let c = 0;
    for (; x; x &= x - 1) c++;
    return c;
  };
  for (let language = share.from; language < share.to; language++) {
    for (let earlier = 0; earlier <= language; earlier++) {
      const pairs = listPairs(corpus, language, earlier, aligner);
      if (pairs === 0) continue;
      aligner.align(pairs, 'global', 'partners');
      for (const t of [n, nc, nt, na, nb, nca, ncb, ga, gb, ta, tb]) t.fill(0);
      const weightOf = (pair: number): number => {
        const p = PROBABILITY[beliefs[pairStarts[first[pair]] + ranks[second[pair]] - start]];
        return p < 0.1 ? 0 : p;
      };
      for (let pair = 0; pair < pairs; pair++) if (weightOf(pair) > 0) count(pair, weightOf(pair));
      const cell = languagePair(language, earlier);
      const same = language === earlier;
      const close = same ? survey.mean : closeness(survey, survey.believed, cell);
      const sure = same ? survey.mean : closeness(survey, survey.sure, cell);
      for (let from = 0, to = 0; from < pairs; from = to) {
        while (to < pairs && concepts[first[to]] === concepts[first[from]]) to++;
        for (let pair = from; pair < to; pair++)
          if (weightOf(pair) > 0) count(pair, -weightOf(pair));
        for (let pair = from; pair < to; pair++) {
          const one = first[pair],
            other = second[pair];
          const table = (concepts[one] % FOLDS) * S * S;
          const a0 = starts[one],
            b0 = starts[other];
          const la = starts[one + 1] - a0,
            lb = starts[other + 1] - b0;
          const index = pairStarts[one] + ranks[other] - start;
          const o = next(index);
          f.fill(0, o, o + CORRESPONDENCE_FEATURES);
          let j0 = 0,
            matched = 0,
            pendA = 0,
            pendB = 0,
            pendC = 0,
            leadA = 0,
            leadB = 0,
            gapScore = 0;
          let run = 0,
            bestRun = 0,
            total = 0,
            bestPrefix = 0,
            head = 0,
            headMatched = 0,
            toneSum = 0,
            toneMin = 0,
            worst = 0,
            identical = 0,
            early = 0;
          mA.fill(0);
          mB.fill(0);
          for (let i = 0; i <= la; i++) {
            const j = i === la ? lb : partners[pair * LONGEST_WORD + i];
            let lost = 0;
            if (j < 0) {
              const c = placed[a0 + i];
              pendA += information[a0 + i];
              if (c >= 2 * VOWEL_CLASSES) pendC += information[a0 + i];
              lost = information[a0 + i] * log((ga[c] + 0.4) / (ga[c] + nca[c] + 3));
              mA[morphemes[a0 + i]] += lost * 0.5;
            } else
              for (; j0 < j; j0++) {
                const c = placed[b0 + j0];
                pendB += information[b0 + j0];
                if (c >= 2 * VOWEL_CLASSES) pendC += information[b0 + j0];
                const s = information[b0 + j0] * log((gb[c] + 0.4) / (gb[c] + ncb[c] + 3));
                lost += s;
                mB[morphemes[b0 + j0]] += s * 0.5;
              }
            gapScore += lost;
            total += lost * 0.5;
            if (i < la) run = max(0, run + lost * 0.5);
            if (j < 0 || i === la) continue;
            j0++;
            if (matched++ === 0) {
              leadA = pendA;
              leadB = pendB;
              f[o + 10] = gapScore;
              f[o + 11] = pendC;
            } else {
              f[o + 12] += pendC;
              f[o + 13] += pendA + pendB - pendC;
            }
            pendA = pendB = pendC = 0;
            const a = symbols[a0 + i],
              b = symbols[b0 + j],
              ca = placed[a0 + i],
              cb = placed[b0 + j];
            const r = ratios[table + a * S + b];
            const qa = q[language * S + a],
              qb = q[earlier * S + b];
            const k = K * sqrt(qa * qb);
            const s2 = log(
              (max(0, n[a * S + b]) + k * r) / (sqrt(max(0, na[a] * nb[b]) * qa * qb) + k),
            );
            const qq = sqrt(qc[language * C + ca] * qc[earlier * C + cb]);
            const s3 = log(
              (max(0, nc[ca * C + cb]) / qq + KC * r) / (sqrt(max(0, nca[ca] * ncb[cb])) + KC),
            );
            const s1 = adapted[table + a * S + b],
              s0 = general[a * S + b];
            const w = (information[a0 + i] + information[b0 + j]) / 2;
            const vowel = ca < 2 * VOWEL_CLASSES || cb < 2 * VOWEL_CLASSES;
            const v = o + (vowel ? 4 : 0);
            f[v] += w * s0;
            f[v + 1] += w * s1;
            f[v + 2] += w * s2;
            f[v + 3] += w * s3;
            f[o + (vowel ? 9 : 8)] += w;
            const s = (s2 + s3) / 2;
            f[o + 14] += s;
            if (!vowel) {
              f[o + 15] += w * min(0, s);
              worst = min(worst, w * s);
              f[o + 16] += w * min(0, s0);
            }
            if (a === b) identical++;
            total += w * s;
            run = max(0, run + w * s);
            bestRun = max(bestRun, run);
            bestPrefix = max(bestPrefix, total);
            if (i < 3 && j < 3) early += w * s;
            mA[morphemes[a0 + i]] += w * s;
            mB[morphemes[b0 + j]] += w * s;
            if (i === heads[one] && j === heads[other]) {
              head = w * s;
              headMatched = 1;
              f[o + 17] = s0;
            }
            const x = tones[a0 + i],
              y = tones[b0 + j];
            if (x && y) {
              const tq = sqrt(qt[language * TONES + x] * qt[earlier * TONES + y]);
              const t = log(
                (max(0, nt[x * TONES + y]) / tq + 4) / (sqrt(max(0, ta[x] * tb[y])) + 4),
              );
              toneSum += t;
              toneMin = min(toneMin, t);
            }
          }
          const wa = weights[one],
            wb = weights[other];
          const ma = la ? morphemes[a0 + la - 1] : 0,
            mb = lb ? morphemes[b0 + lb - 1] : 0;
          let worstM = Infinity,
            bestM = -Infinity;
          for (let m = 0; m <= ma; m++) {
            worstM = min(worstM, mA[m]);
            bestM = max(bestM, mA[m]);
          }
          for (let m = 0; m <= mb; m++) {
            worstM = min(worstM, mB[m]);
            bestM = max(bestM, mB[m]);
          }
          const both = toned[one] & toned[other];
          let at = o + 18;
          f[at++] = max(leadA, leadB); // 18
          f[at++] = max(pendA, pendB);
          f[at++] = pendC; // 20
          f[at++] = min(max(leadA, leadB), max(pendA, pendB));
          f[at++] = gapScore;
          f[at++] = total / (wa + wb + 1);
          f[at++] = bestRun;
          f[at++] = bestRun / (min(wa, wb) + 1); // 25
          f[at++] = bestPrefix;
          f[at++] = run;
          f[at++] = head;
          f[at++] = headMatched;
          f[at++] = early; // 30
          f[at++] = worst;
          f[at++] = (2 * identical) / (la + lb + 1);
          f[at++] = toneSum;
          f[at++] = toneMin;
          f[at++] = both; // 35
          f[at++] = ma + mb > 0 ? min(3, worstM) : 0;
          f[at++] = ma + mb > 0 ? bestM - total : 0;
          f[at++] = both * Math.abs(ma - mb);
          f[at++] = min(ma, mb);
          f[at++] = max(ma, mb); // 40
          f[at++] = min(wa, wb);
          f[at++] = max(wa, wb);
          f[at++] = min(la, lb);
          f[at++] = max(la, lb);
          f[at++] = Math.abs(syllables[one] - syllables[other]); // 45
          f[at++] = scores[pair] / SCORE_STEPS;
          f[at++] = scores[pair] / SCORE_STEPS / (la + lb + 1);
          f[at++] = bits(bags[one] & bags[other]);
          f[at++] = bits(bags[one] ^ bags[other]);
          f[at++] =
            bits(grams[2 * one] & grams[2 * other]) +
            bits(grams[2 * one + 1] & grams[2 * other + 1]); // 50
          f[at++] = Number(same);
          f[at++] = close;
          f[at++] = log(close);
          f[at++] = log(sure);
          f[at++] = survey.concepts[concepts[one]]; // 55
          f[at++] = survey.concepts[concepts[one]] / (survey.concepts[concepts[one]] + survey.mean);
          f[at++] =
            (conceptLength[concepts[one]] * 2) /
            (languageLength[language] + languageLength[earlier] + 1);
          f[at++] = languageLength[language] + languageLength[earlier];
          f[at++] = LOG_ODDS[beliefs[index]];
          f[at++] = (f[o] + f[o + 4]) / (wa + wb + 1); // 60
          f[at++] = both * min(3, worstM);
          f[at++] = to - from > 1 ? 1 : 0;
          f[at++] = (f[o + 8] + f[o + 9]) / (min(wa, wb) + 0.5);
        }
        for (let pair = from; pair < to; pair++)
          if (weightOf(pair) > 0) count(pair, weightOf(pair));
      }
    }
  }
}
