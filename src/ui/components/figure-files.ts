import fontUrl from '@expo-google-fonts/andika/Andika_400Regular.ttf?url';

const PNG_SCALE = 3;
/** Browsers refuse a canvas much larger than this on a side. */
const MOST_PIXELS = 16_000;

/** The figure as a file that other programs can read: design tokens become their light values. */
export function svgText(figure: SVGSVGElement, embeddedStyle = ''): string {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const { width, height } = sizeOf(figure);
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const inherited = { fill: 'var(--ink)', color: 'var(--ink)', 'font-family': 'var(--font-ipa)' };
  for (const [name, value] of Object.entries(inherited)) {
    if (!copy.hasAttribute(name)) copy.setAttribute(name, value);
  }
  resolveTokens(copy);
  if (embeddedStyle) {
    copy.appendChild(document.createElementNS(copy.namespaceURI, 'style')).append(embeddedStyle);
  }
  return new XMLSerializer().serializeToString(copy);
}

export async function pngOf(figure: SVGSVGElement): Promise<Blob> {
  // An SVG that is drawn as an image can load nothing, so the font has to be inside it.
  const style = `@font-face { font-family: Andika; font-feature-settings: 'ss01'; src: url(${await fontAsDataUrl()}) }`;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgText(figure, style)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = sizeOf(figure);
  const scale = Math.min(PNG_SCALE, MOST_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function sizeOf(figure: SVGSVGElement): { width: number; height: number } {
  const box = figure.viewBox.baseVal;
  return box?.width ? box : figure.getBoundingClientRect();
}

function resolveTokens(figure: SVGSVGElement): void {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.colorScheme = 'light';
  const values = new Map<string, string>();
  const valueOf = (token: string, name: string): string => {
    if (!values.has(name)) {
      probe.style.color = token;
      const computed = getComputedStyle(probe);
      const isColour = !/^--(font|text|space)-/.test(name);
      values.set(name, isColour ? computed.color : computed.getPropertyValue(name));
    }
    return values.get(name) as string;
  };
  for (const element of [figure, ...figure.querySelectorAll('*')]) {
    for (const attribute of element.attributes) {
      if (attribute.value.includes('var(')) {
        attribute.value = attribute.value.replace(/var\((--[\w-]+)\)/g, valueOf);
      }
    }
  }
  probe.remove();
}

async function fontAsDataUrl(): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(fontUrl)).blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return reader.result as string;
}
