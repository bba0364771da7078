import { svgText } from '../components/figure-files.ts';

const STYLE = `body { max-width: 62em; margin: 2em auto; padding: 0 1em; font: 14px/1.5 system-ui, sans-serif }
h1 { font-size: 1.5em; margin-top: 1.5em } h2 { font-size: 1.1em; margin-top: 1.5em }
table { border-collapse: collapse; margin: 1em 0 } th, td { padding: 2px 10px; border-bottom: 1px solid #ddd; text-align: left }
.number { text-align: right; font-variant-numeric: tabular-nums } .hint { color: #555 } .badge { font-style: italic }
.figures { display: flex; flex-wrap: wrap; gap: 1em } figure { margin: 0; break-inside: avoid } svg { max-width: 100%; height: auto }`;

/** What is on the screen as one web page that needs nothing else, without its buttons. */
export function reportPage(title: string, report: HTMLElement): string {
  const page = document.implementation.createHTMLDocument(title);
  page.head.prepend(page.createElement('meta'));
  page.head.firstElementChild?.setAttribute('charset', 'utf-8');
  const copy = page.body.appendChild(page.importNode(report, true));
  const figures = report.querySelectorAll('svg');
  copy.querySelectorAll('svg').forEach((figure, at) => {
    figure.replaceWith(
      new DOMParser().parseFromString(svgText(figures[at]), 'image/svg+xml').documentElement,
    );
  });
  for (const control of copy.querySelectorAll('button, .no-report')) control.remove();
  return `<!doctype html>\n<html lang="en"><head>${page.head.innerHTML}<style>${STYLE}</style></head>${page.body.outerHTML}</html>\n`;
}
