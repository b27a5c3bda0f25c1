export function stayAwake() {
  return () => {};
}
