in vec2 vCell;
out vec4 colour;

// Lines fade as they crowd together, which leaves those of the next coarser grid.
float lines(float cells) {
  vec2 pixels = abs(fract(vCell / cells + 0.5) - 0.5) * cells * uScale;
  return max(0.0, 1.0 - min(pixels.x, pixels.y)) * smoothstep(5.0, 20.0, cells * uScale);
}

void main() {
  float finest = exp2(3.0 * max(0.0, ceil(log2(5.0 / uScale) / 3.0)));
  bool onMap = all(lessThanEqual(abs(vCell - uMap * 0.5), uMap * 0.5));
  colour = vec4(vec3(0.1, 0.14, 0.24) * (lines(finest) + lines(finest * 8.0)) * float(onMap), 0.0);
}
