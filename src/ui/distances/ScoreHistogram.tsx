import { scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { Histogram } from '../../../workers/project/distances.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { INK, line, Scene, type Pen } from '../trees/view/scene.ts';
import { Drawing } from './Drawing.tsx';

const SIZE = { width: 340, height: 140 };
const [LEFT, RIGHT, TOP, BASE] = [34, 332, 22, 108];
const BACKGROUND: Pen = { fill: 'var(--line-strong)' };
const SAME: Pen = { fill: 'var(--series-1)' };

/** Related languages have same-meaning scores to the right of the background. */
export function ScoreHistogram(props: {
  histogram: Histogram;
  scoreName: string;
  name: string;
}): ReactNode {
  const scene = histogramScene(props.histogram, props.scoreName);
  return (
    <div className="score-histogram">
      <Drawing
        scene={scene}
        viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
        role="img"
        aria-label="The scores of words of the same meaning, against those of different meanings"
      />
      <span className="push">
        <FigureDownloads name={props.name} figure={() => scene.figure(SIZE)} />
      </span>
    </div>
  );
}

function histogramScene({ range, same, background }: Histogram, scoreName: string): Scene {
  const scene = new Scene();
  const x = scaleLinear(range, [LEFT, RIGHT]);
  const y = scaleLinear([0, Math.max(...same, ...background)], [BASE, TOP]);
  const width = (RIGHT - LEFT) / same.length;
  const series = [
    { pen: BACKGROUND, shares: background, inset: 0, text: 'Different meanings' },
    { pen: SAME, shares: same, inset: width / 4, text: 'Same meaning' },
  ];
  series.forEach(({ pen, shares, inset, text }, index) => {
    shares.forEach((share, bin) =>
      scene.draw(
        pen,
        `M${LEFT + bin * width + inset},${BASE}V${y(share)}h${width - 2 * inset}V${BASE}z`,
      ),
    );
    scene.draw(pen, `M${LEFT + index * 140},3h10v10h-10z`);
    scene.labels.push({ text, at: [LEFT + index * 140 + 14, 8], size: 11 });
  });
  scene.draw(INK, line([LEFT, BASE], [RIGHT, BASE]));
  for (const tick of x.ticks(6)) {
    scene.draw(INK, `M${x(tick)},${BASE}v3`);
    scene.labels.push({
      text: x.tickFormat(6)(tick),
      at: [x(tick), BASE + 10],
      size: 10,
      anchor: 'middle',
    });
  }
  for (const tick of y.ticks(3)) {
    const text = y.tickFormat(3, '%')(tick);
    scene.labels.push({ text, at: [LEFT - 4, y(tick)], size: 10, anchor: 'end' });
  }
  scene.labels.push({
    text: scoreName,
    at: [(LEFT + RIGHT) / 2, BASE + 24],
    size: 11,
    anchor: 'middle',
  });
  return scene;
}
