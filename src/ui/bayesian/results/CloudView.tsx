import { max, quantile } from 'd3';
import type { ReactNode } from 'react';
import type { Cloud } from '../../../core/bayesian/results/cloud.ts';
import { counted } from '../../../core/wording.ts';
import { Figure } from '../../charts/Figure.tsx';
import { axisHeight, BottomAxis, Canvas, LETTER, scaleOver } from '../../charts/parts.tsx';
import { Panel } from '../../components/Panel.tsx';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import type { ViewProps } from './choice.ts';

export function CloudView({ choice }: ViewProps): ReactNode {
  const { data: cloud } = useQuery(project.results.cloud, choice);
  if (!cloud) return null;
  const title = `${counted(cloud.trees.length, 'tree')} from the sample. Where they agree, the lines are dense.`;
  return (
    <Panel title="Cloud of trees" className="fill">
      <Figure title={title} name="tree-cloud">
        {(width) => <Drawing cloud={cloud} width={width} />}
      </Figure>
    </Panel>
  );
}

function Drawing({
  cloud: { tips, trees, isDated },
  width,
}: {
  cloud: Cloud;
  width: number;
}): ReactNode {
  const pitch = Math.max(12, Math.min(36, 380 / tips.length));
  const floor = pitch * tips.length;
  const right = width - Math.min(width / 3, LETTER * (max(tips, (name) => name.length) ?? 0) + 20);
  // The last branch of each tree ends at its root. A few very old roots would squeeze the rest.
  const oldest = quantile(trees, 0.98, (branches) => branches.at(-2)) ?? 1;
  const x = scaleOver([0, oldest], [16, right]).domain([oldest, 0]);
  const y = (row: number): string => ((row + 0.5) * pitch).toFixed(1);
  const pathOf = (branches: Float32Array): string => {
    let path = '';
    for (let at = 0; at < branches.length; at += 2)
      path += `${at % 4 === 0 ? 'M' : 'L'}${x(branches[at]).toFixed(1)},${y(branches[at + 1])}`;
    return path;
  };
  return (
    <Canvas
      label="Cloud of sampled trees"
      width={width}
      height={floor + (isDated ? axisHeight('Age') : 0)}
    >
      <g
        fill="none"
        stroke="var(--series-1)"
        strokeOpacity={Math.min(1, 0.4 / trees.length ** 0.35)}
      >
        {trees.map((branches, at) => (
          <path key={at} d={pathOf(branches)} />
        ))}
      </g>
      {tips.map((name, row) => (
        <text key={name} x={right + 6} y={y(row)} dy={4}>
          {name}
        </text>
      ))}
      {isDated && <BottomAxis x={x} y={floor} title="Age" />}
    </Canvas>
  );
}
