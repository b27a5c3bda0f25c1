/** Written by scripts/page_types.py: do not edit. docs/protocol.md gives the meanings. */

/** @typedef {Hello | Ping | Visible | Sit | Unseat | Leave | Configure | Host | Flip | Press | Answer} Request */

/** @typedef {Sit | Unseat | Configure} Edit */

/** @typedef {Welcome | Knocking | Knocks | Refusal | Pong | Setup | View | Roll | Miss} News */

/**
 * @typedef {object} Answer
 * @property {"answer"} type
 * @property {number} roll
 */

/**
 * @typedef {object} Call
 * @property {number} seat
 * @property {number} ms
 * @property {"pool" | "snap"} [say]
 * @property {string} [slap]
 * @property {number} [animal]
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, Rules>} presets
 * @property {Record<string, string>} clashes
 * @property {Record<string, string>} animals
 * @property {string[]} bots
 * @property {Rung[]} ladder
 * @property {number} first_opponent
 * @property {Record<string, number>} paces
 * @property {Deck[]} decks
 * @property {string[]} languages
 * @property {Setup} first_plan
 * @property {Setup} little_ones_plan
 * @property {boolean} words
 * @property {string} how_to_install_words
 * @property {string} guest_address
 * @property {number} most_players
 * @property {number} longest_name
 * @property {number} longest_face
 * @property {number} longest_list
 * @property {number} card_readings
 * @property {number} showings_kept
 * @property {number} double_tap_ms
 * @property {number} last_look_ms
 */

/**
 * @typedef {object} Configure
 * @property {"configure"} type
 * @property {Record<string, unknown>} [rules]
 * @property {number} [pace_ms]
 * @property {boolean} [even_up]
 * @property {number} [first_dealer]
 * @property {boolean} [locked]
 * @property {boolean} [short_pack]
 * @property {number} [first_to]
 * @property {Deck | null} [deck]
 * @property {string} [remove]
 * @property {string} [admit]
 * @property {string} [owner]
 */

/**
 * @typedef {object} Cover
 * @property {string} name
 * @property {string} language
 * @property {number} groups
 * @property {[string, string]} pair
 * @property {number} reading_ms
 * @property {string[]} others
 */

/**
 * @typedef {object} Deck
 * @property {string} name
 * @property {string[][]} groups
 * @property {string} language
 */

/**
 * @typedef {object} Fault
 * @property {number} seat
 * @property {"bench" | "nothing" | "pay" | "pool"} cost
 * @property {number} [cards]
 * @property {number[]} [to]
 * @property {boolean} [from_bench]
 */

/**
 * @typedef {object} Flip
 * @property {"flip"} type
 * @property {number} seat
 * @property {number} showing
 */

/**
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {string} token
 * @property {boolean} [visible]
 * @property {string} [key]
 */

/**
 * @typedef {object} Host
 * @property {"host"} type
 * @property {"count" | "deal" | "hurry" | "lobby" | "pause" | "resume" | "skip"} do
 * @property {string} [practise]
 */

/**
 * @typedef {object} Knock
 * @property {string} device
 * @property {string} animal
 * @property {number} number
 */

/**
 * @typedef {object} Knocking
 * @property {"knocking"} type
 * @property {string} animal
 * @property {number} number
 */

/**
 * @typedef {object} Knocks
 * @property {"knocks"} type
 * @property {Knock[]} knocks
 * @property {number} [more]
 */

/**
 * @typedef {object} Leave
 * @property {"leave"} type
 */

/**
 * @typedef {object} Lesson
 * @property {Deck | null} deck
 * @property {number} pace_ms
 * @property {Rules} [rules]
 * @property {boolean} [short_pack]
 * @property {boolean} [even_up]
 */

/**
 * @typedef {object} Listing
 * @property {Deck} deck
 * @property {string} typed
 * @property {string} file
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
 * @typedef {object} Miss
 * @property {"miss"} type
 * @property {number} seat
 * @property {"noise" | "too_slow" | "too_soon"} why
 * @property {number} [ms]
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} animal
 * @property {string} name
 * @property {string} device
 * @property {number} bot
 * @property {number} handicap_ms
 * @property {boolean} auto_flip
 * @property {number} wins
 * @property {boolean} leaving
 * @property {boolean} stood_in
 * @property {number} evened_ms
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 */

/**
 * @typedef {object} Press
 * @property {"call"} type
 * @property {number} seat
 * @property {Record<number, number>} ms
 * @property {"pool" | "snap"} [say]
 * @property {string} [slap]
 * @property {number} [animal]
 * @property {boolean} [noise]
 */

/**
 * @typedef {object} Reading
 * @property {Deck} deck
 * @property {string[]} notes
 */

/**
 * @typedef {object} Refusal
 * @property {"refusal"} type
 * @property {string} reason
 * @property {boolean} [final]
 */

/**
 * @typedef {object} Removed
 * @property {string} device
 * @property {string[]} names
 */

/**
 * @typedef {object} Roll
 * @property {"roll"} type
 * @property {number} number
 * @property {number} since
 * @property {number} ms
 * @property {boolean} [race]
 */

/**
 * @typedef {object} Rules
 * @property {"own" | "shared"} piles
 * @property {"in_turn" | "together"} flips
 * @property {"animal" | "shout" | "slap"} call
 * @property {"none" | "pay_each" | "pay_one" | "pool"} false_snap
 * @property {number} tie_ms
 * @property {boolean} strict
 * @property {boolean} mercy
 * @property {number} bench_flips
 * @property {number} stall_flips
 * @property {number} time_limit_s
 */

/**
 * @typedef {object} Rung
 * @property {number} bot
 * @property {string} name
 * @property {string} animal
 * @property {string} picture
 * @property {string} manner
 */

/**
 * @typedef {object} Score
 * @property {number} snaps
 * @property {number} false_snaps
 * @property {number | null} best_ms
 * @property {number | null} typical_ms
 * @property {number[]} held
 * @property {[string, string][]} uncalled
 * @property {[string, string][]} mistaken
 * @property {number} streak
 * @property {number | null} next_bot
 */

/**
 * @typedef {object} Setup
 * @property {"setup"} type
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
 * @property {number} [first_to_deal]
 * @property {string} [owner]
 * @property {string[]} [watchers]
 * @property {Removed[]} [removed]
 * @property {number} [first_to]
 * @property {Cover} [deck]
 * @property {string[][]} [faces]
 * @property {string[]} [slow]
 */

/**
 * @typedef {object} Sharing
 * @property {string} link
 * @property {string[]} qr
 */

/**
 * @typedef {object} Sit
 * @property {"sit"} type
 * @property {number} [id]
 * @property {string} [name]
 * @property {string} [animal]
 * @property {number} [bot]
 * @property {number} [handicap_ms]
 * @property {boolean} [auto_flip]
 * @property {string} [device]
 */

/**
 * @typedef {object} Snap
 * @property {Match} match
 * @property {number[]} seats
 * @property {number} cards
 */

/**
 * @typedef {object} Unseat
 * @property {"unseat"} type
 * @property {number} id
 * @property {boolean} [may_return]
 */

/**
 * @typedef {object} Verdict
 * @property {Snap[]} snaps
 * @property {Call[]} right
 * @property {Fault[]} faults
 */

/**
 * @typedef {object} View
 * @property {"view"} type
 * @property {number} showing
 * @property {number} since
 * @property {"count" | "deal" | "flip" | "pause" | "race" | "resume" | "shuffle"} event
 * @property {number} clock_ms
 * @property {number[]} stocks
 * @property {([string, number] | null)[]} face_up
 * @property {number | null} turn
 * @property {[string, number]} [shared]
 * @property {string} [beneath]
 * @property {[string, number][]} pools
 * @property {Match[]} matches
 * @property {number[]} bench
 * @property {number[]} out
 * @property {number[]} winners
 * @property {number[]} flipped
 * @property {number[]} turned
 * @property {string[]} last_cards
 * @property {Verdict} [verdict]
 * @property {Roll} [roll]
 * @property {"away" | "disk" | "host" | "idle"} [paused]
 * @property {("dozy" | "keen" | null)[]} moods
 * @property {"host" | "no_match" | "stall" | "time" | "too_long"} [why]
 * @property {number[]} stood_in
 */

/**
 * @typedef {object} Visible
 * @property {"visible"} type
 * @property {boolean} visible
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} device
 * @property {string | null} invitation
 * @property {string} key
 */

/** A view is sent without its empty lists, and is a `View` once they are put back. */
export const VIEW_DEFAULTS = {
  pools: [],
  matches: [],
  bench: [],
  out: [],
  winners: [],
  flipped: [],
  turned: [],
  last_cards: [],
  moods: [],
  stood_in: [],
};
