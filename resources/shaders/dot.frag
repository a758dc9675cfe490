flat in vec4 color;
out vec4 fragment;

void main() {
  float radius = 2.0 * length(gl_PointCoord - 0.5);
  fragment = vec4(color.rgb, opacity * color.a * (1.0 - smoothstep(0.6, 1.05, radius)));
}
