in vec2 vOffset;
flat in float vRadius;
flat in vec3 vLight;
out vec4 colour;

void main() {
  float ring = max(0.0, 1.0 - abs(length(vOffset) - vRadius));
  colour = vec4(vLight * ring, 0.0);
}
