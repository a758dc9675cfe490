in vec3 position;
in vec3 color;
flat in vec4 shape;
out vec4 fragment;

const float kGridStep = 0.25;

void main() {
  vec2 cells = position.xy / kGridStep;
  vec2 pixelsToLine = abs(fract(cells - 0.5) - 0.5) / fwidth(cells);
  float line = 1.0 - min(min(pixelsToLine.x, pixelsToLine.y), 1.0);
  vec2 beyondTable = max(shape.xy - position.xy, position.xy - shape.zw);
  float light = mix(0.55, 1.0, smoothstep(-0.15, 0.2, max(beyondTable.x, beyondTable.y)));
  float haze = smoothstep(0.8, 4.0, length(position.xy));
  fragment = vec4(mix(color * light * (1.0 + 0.45 * line), background.rgb, haze), 1.0);
}
