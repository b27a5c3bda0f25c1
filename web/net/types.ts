/** Written by scripts/page_types.py from Python's structs: do not edit. */

export type Request = Hello | Ping | Visible | Sit | Unseat | Leave | Configure | Host | Ask | Flip | Press | Answer;

export type Change = Sit | Unseat | Leave | Configure | Host;

export type Edit = Sit | Unseat | Configure;

export type News = Welcome | Knocking | Knocks | Refusal | Pong | Setup | View | Roll | Miss | Standing | Done;

export interface Calls {
  plan: { given: PlanGiven; answer: Planned };
  shelve: { given: ShelveGiven; answer: Shelved };
  map: { given: MapGiven; answer: Map };
  invitation: { given: InvitationGiven; answer: Invitation };
  sheet: { given: SheetGiven; answer: string };
  cards: { given: CardsGiven; answer: string };
  make: { given: MakeGiven; answer: Deck };
  drawings: { given: DrawingsGiven; answer: Record<string, string> };
  read: { given: ReadGiven; answer: Preview };
  check: { given: CheckGiven; answer: Deck };
  listing: { given: ListingGiven; answer: Listing };
  share: { given: ShareGiven; answer: Sharing };
  qr: { given: QrGiven; answer: string[] };
  unpack: { given: UnpackGiven; answer: Lesson };
  order_link: { given: OrderLinkGiven; answer: string };
  unpack_order: { given: UnpackOrderGiven; answer: Order };
}

export interface Advice {
  can_deal: boolean;
  minutes: number;
  barred: Record<string, string>;
  is_someone_soon_out: boolean;
  free_animals: string[];
  free_bots: number[];
  help_ms: Record<number, number>;
  dealer: number | null;
  opponent: number | null;
}

export interface Answer {
  type: "answer";
  roll: number;
}

export interface Ask {
  type: "ask";
  number: number;
  round: number;
  request: Sit | Unseat | Leave | Configure | Host;
}

export interface Call {
  seat: number;
  ms: number;
  say?: "pool" | "snap";
  slap?: string;
  animal?: number;
}

export interface CardsGiven {
  rules: Rules;
  short_pack: boolean;
  deck: Deck | null;
  backs: boolean;
  seed?: number;
  language?: string;
}

export interface Catalogue {
  presets: Record<string, Rules>;
  animals: string[];
  usual_names: Record<string, string>;
  ladder: Rung[];
  paces: Record<string, number>;
  decks: Deck[];
  first_words: string[];
  topics: Topic[];
  languages: string[];
  first_plan: Planned;
  little_ones_plan: Planned;
  words: boolean;
  guest_address: string;
  most_people: number;
  relief_bot: number;
  longest_name: number;
  longest_face: number;
  longest_list: number;
  largest_file: number;
  largest_unpacked: number;
  most_photos: number;
  largest_photo: number;
  photo_size: [number, number];
  card_readings: number;
  showings_kept: number;
  double_tap_ms: number;
  last_look_ms: number;
}

export interface CheckGiven {
  deck: Deck;
}

export interface Column {
  place: number;
  heading: string;
  examples: string[];
  is_kept: boolean;
  language: string;
}

export interface Configure {
  type: "configure";
  rules?: Record<string, unknown>;
  pace_ms?: number;
  even_up?: boolean;
  first_dealer?: number;
  locked?: boolean;
  short_pack?: boolean;
  first_to?: number;
  deck?: Deck | null;
  remove?: string;
  admit?: string;
  owner?: string;
  rule_changes?: Record<string, unknown>;
  picks_opponent?: boolean;
}

export interface Cover {
  name: string;
  language: string;
  groups: number;
  pair: [string, string];
  reading_ms: number;
  others: string[];
  id: string;
  characters: string;
  languages: Record<string, string>;
  photos: string[];
}

export interface Deck {
  name: string;
  groups: string[][];
  language: string;
  id: string;
  languages: string[][];
  recipe?: Recipe;
}

export interface Done {
  type: "done";
  number: number;
}

export interface DrawingsGiven {
}

export interface Fault {
  seat: number;
  cost: "bench" | "nothing" | "pay" | "pool";
  cards?: number;
  to?: number[];
  from_bench?: boolean;
}

export interface Feats {
  seat: number;
  beaten: number[];
  best_ms?: number;
  streak?: number;
  clock?: number;
}

export interface Flip {
  type: "flip";
  seat: number;
  showing: number;
}

export interface Hello {
  type: "hello";
  token: string;
  visible?: boolean;
  key?: string;
  page?: boolean;
}

export interface Host {
  type: "host";
  do: "count" | "deal" | "hurry" | "lobby" | "pause" | "resume" | "skip";
  practise?: string;
  opponent?: number;
  outing?: Outing;
  without_absent?: boolean;
}

export interface Invitation {
  code: string;
  key: string;
  server: string;
  is_whole: boolean;
  deck: string;
  order: string;
}

export interface InvitationGiven {
  typed: string;
}

export interface Knock {
  device: string;
  animal: string;
  number: number;
}

export interface Knocking {
  type: "knocking";
  animal: string;
  number: number;
}

export interface Knocks {
  type: "knocks";
  knocks: Knock[];
  more?: number;
}

export interface Layout {
  sign?: string;
  headings?: boolean;
  kept?: Record<number, boolean>;
  languages?: Record<number, string>;
  language?: string;
  drops_long?: boolean;
}

export interface Leave {
  type: "leave";
  keeps_table?: boolean;
}

export interface Lesson {
  deck: Deck | null;
  pace_ms: number;
  rules?: Rules;
  short_pack?: boolean;
  even_up?: boolean;
}

export interface Listing {
  deck: Deck;
  typed: string;
  layout: Layout;
}

export interface ListingGiven {
  deck: Deck;
}

export interface MakeGiven {
  recipe: Recipe;
}

export interface Map {
  places: Place[];
  next_bot: number | null;
}

export interface MapGiven {
  person: Progress;
}

export interface Match {
  rank: string;
  cards: string[];
  seats?: number[];
  shared?: boolean;
  pool?: boolean;
}

export interface Miss {
  type: "miss";
  seat: number;
  why: "noise" | "too_slow" | "too_soon";
  ms?: number;
}

export interface Order {
  plan: Plan;
  deck: Deck | null;
  invites: boolean;
  away: "" | "child" | "grown_up";
  outing: Outing | null;
}

export interface OrderLinkGiven {
  order: Order;
  address: string;
}

export interface Outing {
  kind: "beat_clock" | "journey" | "take_time";
  person: string;
  bot: number;
  typical_ms: number | null;
  losses: number;
}

export interface Ping {
  type: "ping";
}

export interface Place {
  way: "animals" | "classic" | "forfeit" | "one_pile" | "own_piles" | "pool" | "slap" | "slap_one_pile" | "speed" | "speed_slap";
  rules: Rules;
  stars: number;
  is_open: boolean;
  outing: Outing;
}

export interface Plan {
  rules: Rules;
  pace_ms: number;
  even_up: boolean;
  short_pack: boolean;
  first_dealer: number;
  first_to: number;
  kind: "beat_clock" | "journey" | "little_one" | "take_time" | "usual";
  picks_opponent: boolean;
  suited: number;
  players: Player[];
  deck: string;
}

export interface PlanGiven {
  plan: Plan;
  deck: Deck | null;
  people: Progress[];
  edit?: Sit | Unseat | Configure;
}

export interface Planned {
  plan: Plan;
  cover: Cover | null;
  advice: Advice;
  rights: Rights;
}

export interface Player {
  id: number;
  animal: string;
  name: string;
  device: string;
  bot: number;
  handicap_ms: number;
  auto_flip: boolean;
  wins: number;
  leaving: boolean;
  stood_in: boolean;
  evened_ms: number;
  person: string;
  part: "" | "child" | "grown_up";
  goes_by: string;
  asked_name: string;
}

export interface Pong {
  type: "pong";
}

export interface Press {
  type: "call";
  seat: number;
  ms: Record<number, number>;
  say?: "pool" | "snap";
  slap?: string;
  animal?: number;
  noise?: boolean;
}

export interface Preview {
  signs: string[];
  sign: string | null;
  has_headings: boolean;
  columns: Column[];
  deck: Deck | null;
  notes: Refusal[];
  refusal: Refusal | null;
  long_rows: number;
}

export interface Progress {
  id: string;
  best_ms: number | null;
  streak: number;
  beaten: number[];
  next_bot: number | null;
  typical_ms: number | null;
  stars: Record<number, number>;
  losses: number;
  clock: Record<string, number>;
}

export interface QrGiven {
  link: string;
}

export interface ReadGiven {
  written: string;
  name?: string;
  layout?: Layout;
}

export interface Recipe {
  topic: string;
  level: number;
  picks: string[];
}

export interface Refusal {
  type: "refusal";
  reason: string;
  final?: boolean;
  code?: string;
  values?: Record<string, string | number>;
}

export interface Removed {
  device: string;
  names: string[];
}

export interface Rights {
  hosts: boolean;
  owns: boolean;
  changes: number[];
  relieves: number[];
  reclaims: number[];
  no_seat: Refusal | null;
  is_missed: boolean;
}

export interface Roll {
  type: "roll";
  number: number;
  since: number;
  ms: number;
  race?: boolean;
}

export interface Rules {
  piles: "own" | "shared";
  flips: "in_turn" | "together";
  call: "animal" | "shout" | "slap";
  false_snap: "none" | "pay_each" | "pay_one" | "pool";
  tie_ms: number;
  strict: boolean;
  mercy: boolean;
  bench_flips: number;
  stall_flips: number;
  time_limit_s: number;
  lively: boolean;
}

export interface Rung {
  bot: number;
  animal: string;
  picture: string;
}

export interface Score {
  snaps: number;
  false_snaps: number;
  best_ms: number | null;
  typical_ms: number | null;
  held: number[];
  uncalled: [string, string][];
  mistaken: [string, string][];
  streak: number;
  next_bot: number | null;
  known: number;
  missed: [string, string][];
  matches: number;
  person: string;
  beaten: number[];
  plain_ms: number | null;
  stars: Record<number, number>;
  clock: Record<string, number>;
}

export interface Setup {
  type: "setup";
  players: Player[];
  dealt: number;
  dealer: number | null;
  host: string;
  present: string[];
  rules: Rules;
  pace_ms: number;
  even_up: boolean;
  first_dealer: number;
  locked: boolean;
  short_pack: boolean;
  first_to_deal?: number;
  owner?: string;
  watchers?: string[];
  removed?: Removed[];
  first_to?: number;
  deck?: Cover;
  faces?: string[][];
  cards?: number;
  slow?: string[];
}

export interface ShareGiven {
  lesson: Lesson;
  address: string;
}

export interface Sharing {
  link: string;
  qr: string[];
}

export interface SheetGiven {
  rules: Rules;
  short_pack: boolean;
  cover: Cover | null;
  second_page: boolean;
  language?: string;
}

export interface ShelveGiven {
  scores: Score[];
  people: Progress[];
}

export interface Shelved {
  people: Progress[];
  feats: Feats[];
}

export interface Sit {
  type: "sit";
  id?: number;
  name?: string;
  animal?: string;
  bot?: number;
  handicap_ms?: number;
  auto_flip?: boolean;
  device?: string;
  person?: string;
  part?: "" | "child" | "grown_up";
  help_ms?: number;
}

export interface Snap {
  match: Match;
  seats: number[];
  cards: number;
}

export interface Standing {
  type: "standing";
  done: number;
  round: number;
  kind: "beat_clock" | "journey" | "little_one" | "take_time" | "usual";
  outing: Outing | null;
  is_practice: boolean;
  rights: Rights;
  advice: Advice;
  champions: number[];
  left_out: number[];
  relieved: number[];
  follows_ladder: boolean;
  sets_bests: boolean;
  invited: "" | "child" | "grown_up";
  sign: Knock;
  signs: Knock[];
  plan: Plan | null;
  unfetched: Unfetched[];
}

export interface Topic {
  id: string;
  name: string;
  pair: [string, string];
  levels: string[];
  choices: string[];
  usual: string[];
}

export interface Unfetched {
  round: number;
  game: number[];
  player: Player;
  score: Score;
}

export interface UnpackGiven {
  packed: string;
}

export interface UnpackOrderGiven {
  packed: string;
}

export interface Unseat {
  type: "unseat";
  id: number;
  may_return?: boolean;
}

export interface Verdict {
  snaps: Snap[];
  right: Call[];
  faults: Fault[];
}

export interface View {
  type: "view";
  showing: number;
  since: number;
  event: "count" | "deal" | "flip" | "pause" | "race" | "resume" | "shuffle";
  clock_ms: number;
  stocks: number[];
  face_up: ([string, number] | null)[];
  turn: number | null;
  shared?: [string, number];
  beneath?: string;
  pools: [string, number][];
  matches: Match[];
  bench: number[];
  out: number[];
  winners: number[];
  flipped: number[];
  turned: number[];
  last_cards: string[];
  verdict?: Verdict;
  roll?: Roll;
  paused?: "away" | "disk" | "host" | "idle";
  moods: ("dozy" | "keen" | null)[];
  why?: "host" | "no_match" | "stall" | "through" | "time" | "too_long";
  stood_in: number[];
  won: number[];
  streak?: number;
  snaps?: number;
  interrupted?: boolean;
}

export interface Visible {
  type: "visible";
  visible: boolean;
}

export interface Welcome {
  type: "welcome";
  device: string;
  invitation: string | null;
  key: string;
}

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
  won: [],
};
