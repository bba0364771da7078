import type { ReactNode, SVGProps } from 'react';
import type { Scene } from '../trees/view/scene.ts';

/** An SVG that shows a scene. */
export function Drawing({
  scene,
  ...props
}: SVGProps<SVGSVGElement> & { scene: Scene }): ReactNode {
  return <svg {...props} ref={(svg) => void (svg && scene.paint(svg))} />;
}
