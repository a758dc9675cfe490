in vec4 color;
in float path;
noperspective in float across;
noperspective in float halfWidth;
flat in int dashes;
out vec4 fragment;

void main() {
  // Dashes keep roughly their size on the screen, in steps, so that they do not crawl while zooming.
  float period = 0.025 * exp2(round(log2(viewDistance)));
  int bit = int(fract(path / period) * 16.0) & 15;
  float ink = float((dashes >> bit) & 1) * clamp(halfWidth + 0.5 - abs(across), 0.0, 1.0);
  fragment = vec4(color.rgb, opacity * color.a * ink);
}
