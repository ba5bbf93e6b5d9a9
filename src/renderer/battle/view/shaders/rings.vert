// In pixels.
out vec2 vOffset;
flat out float vRadius;
flat out vec3 vLight;

uniform float uDiffering;

void main() {
  Sprite sprite = readSprite();
  float cells = sprite.kind < KIND_SHOT ? HULL_SIZES[sprite.kind] : 0.1;
  // A few rings must catch the eye, and thousands must not hide the ships.
  float room = sqrt(uSize.x * uSize.y / uDiffering);
  vRadius = max(pixelsOf(cells) + 0.5, clamp(room * 0.12, 1.2, 8.0));
  vLight = MARK * clamp(room / vRadius * 0.085, 0.3, 0.95) * (1.0 - uAfar);
  vOffset = (aPosition.xy * 2.0 - 1.0) * (vRadius + 1.0);
  gl_Position = project(sprite.pixel + vOffset, sprite.present && (sprite.flags & FLAG_DIFFERS) != 0u);
}
