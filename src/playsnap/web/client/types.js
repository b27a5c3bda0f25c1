/** The shapes of what the server sends. docs/protocol.md gives each field's meaning. */

/**
 * @typedef {[card: string, count: number]} Top
 * @typedef {"host" | "away" | "idle" | "disk"} Pause
 * @typedef {{ number: number, since: number, ms: number, race?: boolean }} Roll
 * @typedef {{ say?: "snap" | "pool", slap?: string, animal?: number, noise?: boolean }} Aim
 * @typedef {{ seat: number, why: "too_soon" | "too_slow" | "noise", ms?: number }} Miss
 * @typedef {(type: string, fields?: object) => void} Send
 */

/**
 * @typedef {object} Rules
 * @property {"own" | "shared"} piles
 * @property {"in_turn" | "together"} flips
 * @property {"shout" | "slap" | "animal"} call
 * @property {"pool" | "pay_each" | "pay_one" | "none"} false_snap
 * @property {number} tie_ms
 * @property {boolean} strict
 * @property {boolean} mercy
 * @property {number} bench_flips
 * @property {number} stall_flips
 * @property {number} time_limit_s
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} animal
 * @property {string} name
 * @property {string} device
 * @property {number} bot 0 for a person.
 * @property {number} handicap_ms
 * @property {boolean} auto_flip
 * @property {number} wins
 * @property {boolean} leaving
 */

/**
 * @typedef {object} Setup
 * @property {Player[]} players
 * @property {number} dealt
 * @property {number | null} dealer
 * @property {string} host
 * @property {string[]} present
 * @property {Rules} rules
 * @property {number} pace_ms
 * @property {boolean} even_up
 * @property {number} first_dealer
 * @property {boolean} locked
 * @property {boolean} short_pack
 */

/**
 * A table as this device sees it: a real one, or the one being planned on the first screen.
 * @typedef {object} Table
 * @property {Setup} setup
 * @property {string} device
 * @property {Send} send
 */

/**
 * @typedef {object} Match
 * @property {string} rank
 * @property {string[]} cards
 * @property {number[]} [seats]
 * @property {boolean} [shared]
 * @property {boolean} [pool]
 */

/**
 * @typedef {{ match: Match, seats: number[], cards: number }} Snap
 * @typedef {{ seat: number, cost: Cost, cards?: number, to?: number[] }} Fault
 * @typedef {"pool" | "pay" | "bench" | "nothing"} Cost
 * @typedef {{ snaps: Snap[], right: { seat: number, ms: number }[], faults: Fault[] }} Verdict
 */

/**
 * @typedef {object} View
 * @property {number} showing
 * @property {number} since
 * @property {"deal" | "flip" | "race" | "shuffle" | "count" | "pause" | "resume"} event
 * @property {number} clock_ms
 * @property {number[]} stocks
 * @property {(Top | null)[]} face_up
 * @property {number | null} turn
 * @property {Top} [shared]
 * @property {string} [beneath]
 * @property {Top[]} pools
 * @property {Match[]} matches
 * @property {number[]} bench
 * @property {number[]} out
 * @property {number[]} winners
 * @property {number[]} flipped
 * @property {number[]} turned
 * @property {Verdict} [verdict]
 * @property {Roll} [roll]
 * @property {Pause} [paused]
 */

/**
 * @typedef {object} Score
 * @property {number} snaps
 * @property {number} false_snaps
 * @property {number | null} best_ms
 * @property {number | null} typical_ms
 * @property {number[]} held
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, Rules>} presets
 * @property {Partial<Rules>} clashes What cannot go with a single pile.
 * @property {Record<string, string>} animals
 * @property {string[]} bots
 * @property {Record<string, number>} paces
 * @property {boolean} words
 * @property {number} most_players
 * @property {number} longest_name
 * @property {number} showings_kept
 * @property {number} double_tap_ms
 */

export {};
