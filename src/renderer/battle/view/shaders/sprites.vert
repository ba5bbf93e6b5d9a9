out vec2 vAtlas;
// The colour of each of the atlas's three channels.
flat out vec3 vRed;
flat out vec3 vGreen;
flat out vec3 vBlue;

const vec2 KITE[4] = vec2[4](vec2(-2.5, 0), vec2(-0.35, -0.74), vec2(-0.35, 0.74), vec2(1.05, 0));

void main() {
  Sprite sprite = readSprite();
  uint tile = sprite.kind;
  float cells = 0.2;
  float smallest = 1.7;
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
    vRed = mix(sprite.team, FIRE, 0.35) * left * left * left;
    vGreen = mix(FIRE, vec3(1.5, 1.4, 1.1), left * left) * left * left * left;
    vBlue = (FIRE + 0.3 * left) * 1.5 * left * left;
  } else if (sprite.kind == KIND_LANCE) {
    cells = 0.6;
    smallest = 4.0;
    extent = vec3(-3, 0.6, 0.5);
    vRed = sprite.team + 0.2;
  } else if (sprite.kind == KIND_SHOT) {
    cells = 0.14 + 0.12 * sqrt(sprite.levels.y);
    extent = vec3(-3, 0.4, 0.4);
    float fade = min(1.0, 0.35 + 2.5 * sprite.levels.x);
    vRed = (sprite.team + 0.2) * 1.3 * fade;
    vGreen *= 1.4 * fade;
  } else if ((sprite.flags & FLAG_LOST_SIGNAL) != 0u) {
    tile = TILE_LOST_SIGNAL;
    smallest = 2.2;
    sprite.forward = vec2(1, 0);
    // As bright from afar as close up.
    vRed = MARK * 0.9 * clamp(8.0 / uScale, 1.0, 4.0);
  } else {
    cells = HULL_SIZES[sprite.kind];
    extent = vec3(-2.6, 0.9, 0.6);
    vRed *= 0.55 + 0.6 * sprite.levels.x;
    vGreen = vec3(0.25 + 0.45 * sprite.levels.x);
    if ((sprite.flags & FLAG_HIT) != 0u) {
      extent.yz = vec2(1);
      if (sprite.levels.y > 0.0) vBlue = (sprite.team * 0.6 + 0.4) * (0.45 + 0.55 * sprite.levels.y);
      else vRed += FIRE * 0.5 + 0.25;
    }
  }

  // A sprite too small to draw is drawn larger and fainter, so that a far fleet shades into its density picture.
  float natural = pixelsOf(cells);
  float pixels = max(natural, smallest);
  float light = (1.0 - uAfar) * min(1.0, 1.25 * natural / smallest + 0.1);
  vRed *= light;
  vGreen *= light * min(1.0, 0.3 + natural * 0.15);
  vBlue *= light;

  // In the tile's own units: see atlas.ts.
  vec2 local = vec2(mix(extent.x, extent.y, aPosition.x), extent.z * (2.0 * aPosition.y - 1.0));
  // A ship with one engine fits in a kite, which is little more than half the box.
  if (tile < 2u && extent.z < 1.0) local = KITE[int(aPosition.x + 2.0 * aPosition.y)];
  vAtlas = (vec2(tile % 2u, tile / 2u) + (local + vec2(3, 1)) / vec2(4, 2)) / vec2(2, 4);
  vec2 offset = local.x * sprite.forward + local.y * vec2(-sprite.forward.y, sprite.forward.x);
  gl_Position = project(sprite.pixel + offset * pixels, sprite.present);
}
