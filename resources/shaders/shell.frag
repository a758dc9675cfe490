in vec3 position;
in vec3 normal;
flat in vec4 color;
out vec4 fragment;

// Like a soap bubble: clear where it faces the eye, so that many can overlap. Only the near side is drawn.
void main() {
  float facing = dot(normalize(normal), normalize(eyePosition - position));
  if (facing < 0.0) discard;
  fragment = vec4(color.rgb, opacity * color.a * mix(1.0, 0.35, facing));
}
