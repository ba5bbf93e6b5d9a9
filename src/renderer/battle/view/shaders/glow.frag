in vec2 vLocal;
flat in vec3 vLight;
out vec4 colour;

void main() {
  float falloff = max(0.0, 1.0 - dot(vLocal, vLocal));
  colour = vec4(vLight * falloff * falloff, 0.0);
}
