export function LeaveButton(_: { words: string }) {
  return null;
}
