export function Corner() {
  return null;
}
