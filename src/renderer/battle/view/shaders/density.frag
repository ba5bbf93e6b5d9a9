in vec2 vCell;
out vec4 colour;

uniform sampler2D uCounts;
uniform sampler2D uHeat;
uniform vec4 uBounds;

void main() {
  vec2 at = (vCell - uBounds.xy) / (uBounds.zw - uBounds.xy);
  if (at != clamp(at, 0.0, 1.0)) discard;
  vec4 roots = texture(uCounts, at);
  vec3 counts = roots.rgb * roots.rgb;
  float total = counts.r + counts.g + counts.b;
  vec3 hue = mat3(TEAM_COLOURS[0], TEAM_COLOURS[1], TEAM_COLOURS[2]) * counts / max(total, 1e-5);
  float heat = texture(uHeat, at).r;
  vec3 fleets = hue * min(1.0, 1.25 * pow(total, 0.42)) + 0.4 * smoothstep(0.4, 1.2, total);
  vec3 sparks = (FIRE + heat * 0.6) * heat + MARK * roots.a * 1.6;
  colour = vec4((1.0 - max(1.0 - fleets, 0.0) * exp(-sparks)) * uAfar, 0.0);
}
