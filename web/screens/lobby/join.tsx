export function Join() {
  return null;
}
export function PlayingApart() {
  return null;
}
