export function OwnStanding() {
  return null;
}
export function HoldUp() {
  return null;
}
export function WhoWaits() {
  return null;
}
export function WaitingForHost(_: { to: "deal" | "deal again" | "carry on" }) {
  return null;
}
export function DealWithoutAbsent() {
  return null;
}
