// In the tile's own units: see atlas.ts.
out vec2 vLocal;
out vec2 vAtlas;
// The colour of each of the atlas's three channels.
flat out vec3 vRed;
flat out vec3 vGreen;
flat out vec3 vBlue;
// Pixels in a unit where a ring is drawn, else zero.
flat out float vRing;

// Cells in a unit, by hull class.
const vec4 HULL_SIZES = vec4(0.19, 0.235, 0.3, 0.41);
const float SMALLEST_PIXELS = 1.7;

void main() {
  Sprite sprite = readSprite();
  bool differs = (sprite.flags & FLAG_DIFFERS) != 0u;
  uint tile = sprite.kind;
  float cells = 0.2;
  float smallest = SMALLEST_PIXELS;
  // Left, right and half the height. Quads are trimmed, since without a GPU every pixel counts.
  vec3 extent = vec3(-1, 1, 1);
  vRed = sprite.team;
  vGreen = vec3(1);
  vBlue = vec3(0);

  if (sprite.kind == KIND_EXPLOSION) {
    float left = 1.0 - sprite.levels.x;
    float turn = float(sprite.id & 63u);
    sprite.forward = vec2(cos(turn), sin(turn));
    cells = HULL_SIZES[min(uint(sprite.levels.y * 255.5), 3u)] * (3.2 - 2.2 * left * left);
    vRed = mix(sprite.team, FIRE, 0.35) * left * left * 0.8;
    vGreen = mix(FIRE, vec3(1.5, 1.4, 1.1), left * left) * left * left * left;
    vBlue = (FIRE + 0.25) * left;
  } else if (sprite.kind == KIND_LANCE) {
    cells = 0.6;
    smallest = 4.0;
    extent = vec3(-3, 0.6, 0.5);
    vRed = sprite.team + 0.2;
  } else if (sprite.kind == KIND_SHOT) {
    cells = 0.11 + 0.12 * sqrt(sprite.levels.y);
    extent = vec3(-3, 0.4, 0.4);
    float fade = min(1.0, 0.35 + 2.5 * sprite.levels.x);
    vRed = (sprite.team + 0.12) * fade;
    vGreen *= fade;
  } else if ((sprite.flags & FLAG_LOST_SIGNAL) != 0u) {
    tile = TILE_LOST_SIGNAL;
    smallest = 3.0;
    sprite.forward = vec2(1, 0);
    vRed = vec3(0.75, 0.8, 0.85);
  } else {
    cells = HULL_SIZES[sprite.kind];
    extent = vec3(-2.7, 0.9, 0.72);
    vRed *= 0.6 + 0.7 * sprite.levels.x;
    vGreen = vec3(0.3 + 0.5 * sprite.levels.x);
    if ((sprite.flags & FLAG_HIT) != 0u) {
      extent.yz = vec2(1);
      if (sprite.levels.y > 0.0) vBlue = (sprite.team * 0.6 + 0.4) * (0.45 + 0.55 * sprite.levels.y);
      else vRed += FIRE * 0.5 + 0.25;
    }
  }

  // A sprite too small to draw is drawn larger and fainter, so that a far fleet shades into its density picture.
  // Close up, sprites grow more slowly than the map, which opens a crowd into single ships.
  float natural = cells * uScale * min(1.0, pow(uScale / 26.0, -0.2));
  float pixels = max(natural, differs ? clamp(uScale * 0.4, smallest, 5.0) : smallest);
  float light = (1.0 - uAfar) * min(1.0, 1.25 * natural / smallest + 0.1);
  vRed *= light;
  vGreen *= light * min(1.0, 0.3 + natural * 0.15);
  vBlue *= light;
  vRing = differs ? pixels : 0.0;
  if (differs) extent.yz = vec2(1);

  vLocal = vec2(mix(extent.x, extent.y, aPosition.x), extent.z * (2.0 * aPosition.y - 1.0));
  vAtlas = (vec2(tile % 2u, tile / 2u) + (vLocal + vec2(3, 1)) / vec2(4, 2)) / vec2(2, 4);
  vec2 offset = vLocal.x * sprite.forward + vLocal.y * vec2(-sprite.forward.y, sprite.forward.x);
  gl_Position = project(sprite.pixel + offset * pixels, sprite.present);
}
