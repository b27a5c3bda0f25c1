export function RulesButton() {
  return null;
}
export function ShortGameButton() {
  return null;
}
export function LikelyLength() {
  return null;
}
export function BigTableAdvice() {
  return null;
}
