export function PlayersDialog() {
  return null;
}
