export function mannerOf(_bot: number) {
  return "";
}
