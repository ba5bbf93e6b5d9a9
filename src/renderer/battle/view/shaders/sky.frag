in vec2 vScreen;
in vec2 vCell;
out vec4 colour;

uniform sampler2D uGlow;

void main() {
  vec2 beyond = (abs(vCell - uMap * 0.5) - uMap * 0.5) * uScale;
  float pixelsOutside = max(beyond.x, beyond.y);
  vec3 glow = texture(uGlow, vScreen).rgb;
  // The glow is stored brighter than it is shown, so that eight bits make no bands.
  vec3 sky = pixelsOutside < 0.0 ? vec3(0.016, 0.022, 0.05) + glow * 0.36 : vec3(0.01, 0.012, 0.028) + glow * 0.16;
  colour = vec4(sky + vec3(0.1, 0.13, 0.24) * max(0.0, 1.0 - abs(pixelsOutside)), 1.0);
}
