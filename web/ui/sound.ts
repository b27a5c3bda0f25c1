export function play(_name: string) {}
