// In pixels.
out vec2 vOffset;
flat out float vRadius;

void main() {
  Sprite sprite = readSprite();
  float cells = sprite.kind < KIND_SHOT ? HULL_SIZES[sprite.kind] : 0.1;
  vRadius = max(pixelsOf(cells), clamp(uScale * 0.4, 1.5, 5.0));
  vOffset = (aPosition.xy * 2.0 - 1.0) * (vRadius + 1.0);
  gl_Position = project(sprite.pixel + vOffset, sprite.present && (sprite.flags & FLAG_DIFFERS) != 0u);
}
