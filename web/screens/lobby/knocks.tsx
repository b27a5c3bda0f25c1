export function KnockList() {
  return null;
}
export function KnockBadge() {
  return null;
}
