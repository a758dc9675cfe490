in vec3 position;
in vec3 normal;
in vec3 color;
out vec4 fragment;

uniform vec3 casterFrom;
uniform vec3 casterTo;
uniform float casterRadius;

const vec3 kLamp = vec3(1.0, -0.45, 1.0);

// How much of the lamp the plug's holder hides. The shadow meets the plug as it meets the wall, which shows depth.
float shadow(vec3 toLamp) {
  if (casterRadius == 0.0) return 0.0;
  vec3 axis = casterTo - casterFrom;
  vec3 offset = position - casterFrom;
  vec3 flatAxis = axis - dot(axis, toLamp) * toLamp;
  float along = clamp(dot(offset, flatAxis) / max(dot(flatAxis, flatAxis), 1e-9), 0.0, 1.0);
  vec3 toCaster = along * axis - offset;
  float height = dot(toCaster, toLamp);
  float blur = 0.002 + 0.03 * max(height, 0.0);
  float covered = 1.0 - smoothstep(casterRadius - blur, casterRadius + blur, length(toCaster - height * toLamp));
  return covered * smoothstep(1.1, 1.6, length(toCaster) / casterRadius) * step(0.0, height);
}

void main() {
  vec3 n = normalize(normal);
  vec3 toEye = normalize(eyePosition - position);
  vec3 toLamp = normalize(kLamp - position);
  float lit = 1.0 - 0.7 * shadow(toLamp);
  float sky = 0.36 + 0.08 * n.z + 0.2 * max(dot(n, toEye), 0.0);
  float lamp = 0.62 * max(dot(n, toLamp), 0.0);
  float gloss = 0.2 * pow(max(dot(n, normalize(toLamp + toEye)), 0.0), 32.0);
  fragment = vec4(color * (sky + lit * (lamp + gloss)), 1.0);
}
