// What the server sends, as far as the page reads it. `tabletop schema GAME --of update` has it all.

type Spans = { tone: string | object; text: string }[];
type Page = { head: Spans; text: Spans; is_prose: boolean }[];

interface RuleSet {
  name: string;
  settings: { key: string; meaning: string }[];
  defaults: Record<string, unknown>;
  opponent: string | null;
  bots: string[];
  schema: any;
}

interface Choice {
  kind: string;
  source: unknown;
  target: unknown;
  least: number;
  most: number;
  amounts: { name: string; pointer: string; most: number; weight: number }[];
  command: any;
  text: string;
  label: string;
  note: string | null;
  cards: Card[];
}

interface Kind {
  label: string;
  warning: string | null;
  is_hostile: boolean;
  is_reversible: boolean;
  repeats: boolean;
  starts_at_most: boolean;
  amounts: { name: string; label: string; detail: string | null }[];
}

interface Card {
  symbol: string;
  label: string;
  detail: string | null;
}

interface EventHighlight {
  places: string[];
  dice: { seat: number; value: number; unit: string | null; is_lost: boolean }[];
}

interface Standing {
  seat: number;
  name: string;
  rank: number;
  has_won: boolean;
  partners: number[];
  out: { how: "resigned" | "eliminated" } | null;
  bot: string | null;
}

interface Update {
  cursor: string;
  first: number;
  earlier: string | null;
  sentences: string[];
  highlights: EventHighlight[];
  choices: Choice[];
  kinds: Record<string, Kind>;
  hand: Card[];
  prompt: string;
  waiting_for: number[];
  names: string[];
  standings: Standing[];

  // The example's server adds these to the table's update.
  seat: number | null;
  turn: number;
  title: string;
  picture: string | null;
  standing: Page;
  verdict: string | null;
  summary: { label: string; values: (number | number[] | null)[] }[] | null;
  invitations: { seat: number; key: string | null }[];
  watch: string;
}
