out vec2 vLocal;
flat out vec3 vLight;

void main() {
  Sprite sprite = readSprite();
  float cells = 0.85;
  vLight = sprite.team * (0.075 + 0.04 * float(sprite.kind));
  if (sprite.kind == KIND_EXPLOSION) {
    float left = 1.0 - sprite.levels.x;
    cells = 1.0;
    vLight = FIRE * FIRE * left * left * left * 0.8;
  } else if (sprite.kind == KIND_LANCE) {
    cells = 1.2;
    vLight = sprite.team * 0.6;
  }
  vLight *= (1.0 - uAfar) * smoothstep(float(GLOW_FROM_SCALE), 2.0 * float(GLOW_FROM_SCALE), uScale);
  // A glow of only a few texels would show them.
  float pixels = max(pixelsOf(cells), 2.6 * float(GLOW_TEXEL));
  vLight *= pow(pixelsOf(cells) / pixels, 2.0);
  vLocal = aPosition.xy * 2.0 - 1.0;
  bool glows = sprite.present && sprite.kind != KIND_SHOT && (sprite.flags & FLAG_LOST_SIGNAL) == 0u;
  gl_Position = project(sprite.pixel + vLocal * pixels, glows);
}
