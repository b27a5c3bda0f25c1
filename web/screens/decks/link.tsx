export function DeckLink() {
  return null;
}
export async function linkFollowed() {}
