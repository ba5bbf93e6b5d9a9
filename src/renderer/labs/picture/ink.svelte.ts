import { theme } from '../../theme/theme.svelte.ts';

const TOKENS = {
  text: '--text',
  muted: '--text-muted',
  border: '--border',
  line: '--border-strong',
  surface: '--surface',
  sunken: '--sunken',
  accent: '--accent',
  wrong: '--wrong',
  wrongSoft: '--wrong-soft',
  right: '--right',
  warn: '--warn',
};

const colours = $derived({
  ...(Object.fromEntries(
    Object.entries(TOKENS).map(([name, token]) => [name, theme.colour(token)]),
  ) as typeof TOKENS),
  teams: [0, 1, 2].map((team) => theme.colour(`--team-${team}`)),
});

/** The theme's colours, for a canvas. A drawing that uses them follows the theme. */
export const ink = () => colours;

/** From dark violet to yellow for a share from 0 to 1. Lightness rises all the way, so the order shows without hue. */
export const ramp = (share: number) => `oklch(${0.42 + 0.46 * share} 0.13 ${295 - 190 * share})`;

export function label(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y]: [number, number],
  { colour = colours.muted, align = 'center' as CanvasTextAlign, bold = false } = {},
): void {
  context.font = `${bold ? '600 12px' : '11px'} "Inter Variable", system-ui, sans-serif`;
  context.fillStyle = colour;
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.fillText(text, x, y);
}

export function line(
  context: CanvasRenderingContext2D,
  points: [number, number][],
  colour: string,
  width = 1,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.stroke();
}

export function dot(
  context: CanvasRenderingContext2D,
  [x, y]: [number, number],
  radius: number,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
