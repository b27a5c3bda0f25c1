/** The worker, in which Python runs. */

export {};
