export function WhoButton() {
  return null;
}
