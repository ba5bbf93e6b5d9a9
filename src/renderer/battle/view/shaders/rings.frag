in vec2 vOffset;
flat in float vRadius;
out vec4 colour;

void main() {
  float ring = max(0.0, 1.0 - abs(length(vOffset) - vRadius));
  colour = vec4(MARK * ring * min(0.75, vRadius * 0.13) * (1.0 - uAfar), 0.0);
}
