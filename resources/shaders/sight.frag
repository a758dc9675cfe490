flat in vec4 color;
out vec4 fragment;

// A ring with four ticks, open in the middle, and edged in black so that it shows on the brightest cloud.
void main() {
  vec2 p = abs(2.0 * gl_PointCoord - 1.0);
  float toRing = abs(length(p) - 0.55);
  float toTick = length(vec2(min(p.x, p.y), max(abs(max(p.x, p.y) - 0.68) - 0.14, 0.0)));
  float gap = min(toRing, toTick);
  fragment = vec4(color.rgb * (1.0 - smoothstep(0.04, 0.1, gap)), 1.0 - smoothstep(0.08, 0.15, gap));
}
