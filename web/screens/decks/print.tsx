export function RuleSheet() {
  return null;
}
