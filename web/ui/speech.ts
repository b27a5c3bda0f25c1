export function speak(..._phrases: unknown[]) {}
