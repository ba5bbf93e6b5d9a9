import { theme } from '../../theme/theme.svelte.ts';
import { ink } from './ink.svelte.ts';

const SCALE = 2;
const MARGIN = 16;
const TITLE_HEIGHT = 34;

function paintText(context: CanvasRenderingContext2D, node: Text, style: CSSStyleDeclaration): void {
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = style.color;
  const range = new Range();
  // Word by word, so that lines break where the page broke them.
  for (const { 0: word, index } of node.data.matchAll(/[^\s-]+-?|-/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { left, top, width } = range.getBoundingClientRect();
    const text = style.textTransform === 'uppercase' ? word.toUpperCase() : word;
    if (width) context.fillText(text, left, top + context.measureText(text).fontBoundingBoxAscent, width);
  }
}

function paintElement(context: CanvasRenderingContext2D, element: Element): void {
  if (!element.checkVisibility() || element.matches('form, .visually-hidden')) return;
  const style = getComputedStyle(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, parseFloat(style.borderTopLeftRadius));
  context.fillStyle = style.backgroundColor;
  context.fill();
  if (parseFloat(style.borderLeftWidth)) {
    context.strokeStyle = style.borderLeftColor;
    context.stroke();
  }
  if (style.overflow !== 'visible') context.clip();
  if (element instanceof HTMLCanvasElement && element.width && element.height) {
    context.drawImage(element, x, y, width, height);
  }
  for (const child of element.childNodes) {
    if (child instanceof Text) paintText(context, child, style);
    else if (child instanceof Element) paintElement(context, child);
  }
  context.restore();
}

/** Paints boxes, text and canvases as the page lays them out. A page cannot take a screenshot of itself. */
export function paintAsPng(element: HTMLElement, title: string): Promise<Blob> {
  const { x, y, width, height } = element.getBoundingClientRect();
  const canvas = new OffscreenCanvas(
    SCALE * (width + 2 * MARGIN),
    SCALE * (height + TITLE_HEIGHT + 2 * MARGIN),
  );
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  context.fillStyle = theme.colour('--background');
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SCALE, SCALE);
  context.font = `600 18px ${getComputedStyle(element).fontFamily}`;
  context.fillStyle = ink().text;
  context.fillText(title, MARGIN, MARGIN + 18);
  context.translate(MARGIN - x, MARGIN + TITLE_HEIGHT - y);
  paintElement(context, element);
  return canvas.convertToBlob();
}
