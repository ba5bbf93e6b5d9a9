type Colour = [red: number, green: number, blue: number];

const blend = (under: Colour, over: Colour, share: number) =>
  under.map((level, channel) => level + (over[channel] - level) * Math.min(1, Math.max(0, share))) as Colour;

const RADIUS = 0.3;
const TILT = 0.3;

/** Smooth, so that every damaged byte stands out. Distances are in heights of the picture, from its centre. */
function colourAt(x: number, y: number): Colour {
  let colour = blend([14, 16, 46], [58, 34, 92], y + 0.5 - 0.3 * x);
  const along = x * Math.cos(TILT) - y * Math.sin(TILT);
  const across = x * Math.sin(TILT) + y * Math.cos(TILT);
  const distance = Math.sqrt(x * x + y * y) / RADIUS;
  if (distance < 1.01) {
    const depth = Math.sqrt(Math.max(0, 1 - distance ** 2));
    const bands = blend([235, 140, 70], [255, 214, 150], 0.5 + 0.5 * Math.sin(48 * (across - 0.06 * depth)));
    const lit = blend([34, 20, 54], bands, 0.35 + 0.65 * depth - (1.8 * x + 1.2 * y));
    colour = blend(colour, lit, (1.01 - distance) * 60);
  }
  const ring = Math.sqrt(along ** 2 + (4 * across) ** 2) / RADIUS;
  if (ring < 1.35 || ring > 2.2 || (across < 0 && distance < 1)) return colour;
  const edges = Math.min(1, 25 * (ring - 1.35), 25 * (2.2 - ring));
  return blend(colour, [150, 200, 240], edges * (0.6 + 0.25 * Math.sin(26 * ring)));
}

/** A ringed planet, as RGB rows, drawn in squares of `grain` pixels. */
export function paintPlanet(width: number, height: number, grain: number): Uint8Array {
  const pixels = Buffer.alloc(3 * width * height);
  for (let row = 0; row < height; row += grain) {
    const start = 3 * row * width;
    for (let column = 0; column < width; column += grain) {
      const colour = colourAt((column - width / 2) / height, row / height - 0.5);
      for (let copy = 0; copy < grain; copy++) pixels.set(colour, start + 3 * (column + copy));
    }
    for (let copy = 1; copy < grain; copy++)
      pixels.copyWithin(start + 3 * copy * width, start, start + 3 * width);
  }
  return pixels;
}
