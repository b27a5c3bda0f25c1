/** Serves one whole release from a cache. */

export {};
