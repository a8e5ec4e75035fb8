//! The settings, each with its line in a record, and the presets.

use std::fmt::{self, Write};

use tabletop_kit::Seat;
use tabletop_kit::config::{First, flag, keyword, keywords, lines, lines_after, number, settings};
use tabletop_kit::text::{Lines, ParseError};

use crate::card::{Card, Symbol};
use crate::deck::Deck;
use crate::mission_cards::MissionDeck;
use crate::notation::{last_round_setting, map_setting, read_seats, seats_setting, write_seats};
use crate::{MAX_SEATS, MAX_UNITS, MIN_SEATS, Map};

settings! {
    /// The settings of a [`Config`](super::Config), not yet checked together. They combine freely,
    /// but for the few pairs that make no sense.
    ///
    /// ```
    /// use risk_core::classic::{Config, ConfigBuilder, Fortifying, Sets};
    ///
    /// let house = Config::builder().seats(4).sets(Sets::Fixed).fortifying(Fortifying::Free).build()?;
    /// assert_eq!(house.rules().settings().sets, Sets::Fixed);
    /// let short = ConfigBuilder::capital(5).capitals_to_take(3).last_round(12).build()?;
    /// # Ok::<(), risk_core::ConfigError>(())
    /// ```
    pub struct ConfigBuilder {
        /// How many seats play, from 2 to 6.
        seats: usize = MIN_SEATS => seats_setting();
        /// How territories are handed out: `all` are dealt, or claimed in a `draft`.
        deal: Deal => keyword("deal").always();
        /// Once to an `adjacent` territory, once along a `chain`, or `free`: across borders any
        /// number of times.
        fortifying: Fortifying => keyword("fortifying").always();
        /// What wins besides outlasting the others: nothing (`world`), secret `missions`, or
        /// `capitals`.
        goal: Goal => keyword("goal");
        /// If a third seat destroys a mission's target, its holder has a `fallback`, or `wins`.
        lost_target: LostTarget => keyword("lost-target");
        /// How many capitals of others win beside a seat's own; `null` is all.
        #[setter(u32, Some)]
        capitals_to_take: Option<u32> => number("capitals-to-take", 1..=MAX_SEATS as u32 - 1);
        /// Whether two seats play beside a neutral army: `false` or `true`.
        neutral: bool => flag("neutral");
        /// A defender rolls the `most` dice that it may, or may `choose` one or two.
        defence: Defence => keyword("defence");
        /// What sets of cards are worth: `rising`, up `by_one`, `fixed` by their symbols, or `none`
        /// are drawn.
        sets: Sets => keyword("sets");
        /// How starting armies are placed: one each `in_turn`, a seat's all `at_once`, or at `random`.
        set_up: SetUp => keyword("set-up");
        /// Each side's armies at the start; `null` goes by the seats and the map.
        #[setter(u32, Some)]
        starting_armies: Option<u32> => number("starting-armies", 1..=MAX_UNITS);
        /// The round after which most territories win, then most armies; `null` is none.
        #[setter(u32, Some)]
        last_round: Option<u32> => last_round_setting();
        /// Who sets up and plays first: `seat_one`, or a seat picked at `random`.
        first: First => keyword("first");
        /// The seats that play and win together, such as `[[1,3],[2,4]]`; `null` is each for itself.
        #[setter(impl IntoIterator<Item = impl IntoIterator<Item = Seat>>, collect_teams)]
        teams: Option<Vec<Vec<Seat>>> => lines(write_teams, read_teams)
            .takes("lists of seats such as [[1,3],[2,4]], or `null`");
        /// Whether a seat sees only its team's territories and their neighbours: `false` or `true`.
        fog: bool => flag("fog");
        /// The mission cards, as a list; `null` is the printed ones, for the classic map.
        #[setter(MissionDeck, Some)]
        missions: Option<MissionDeck> => lines(write_missions, read_missions)
            .takes(MissionDeck::IN_JSON);
        /// The map: `classic`, or an object with its `regions` and `territories`.
        map: Map = Map::classic() => map_setting();
        /// The `cards`, each with a `territory` and a `symbol` (`null` is one for each territory),
        /// and how many are `wild`.
        deck: Deck => lines_after(write_deck, read_deck)
            .takes(r#"a deck such as {"cards":[{"territory":0,"symbol":"cavalry"}],"wild":4}"#);
    }
}

impl ConfigBuilder {
    /// The game in the box: the draft, and a defender who chooses its dice. Two seats are dealt
    /// their territories, beside a neutral army.
    pub fn boxed(seats: usize) -> Self {
        match seats {
            MIN_SEATS => Self::printed(seats).neutral(true),
            _ => Self::printed(seats).deal(Deal::Draft),
        }
    }

    /// Secret Mission, for 3 to 6 seats: dealt territories, and a defender who chooses its dice.
    pub fn secret_mission(seats: usize) -> Self {
        Self::printed(seats).goal(Goal::Missions)
    }

    /// Capital Risk, best with three or more seats: the draft, and a defender who chooses its dice.
    pub fn capital(seats: usize) -> Self {
        Self::printed(seats).goal(Goal::Capitals).deal(Deal::Draft)
    }

    /// What all the games in the box have: a roll for the start, and a defender who chooses its dice.
    fn printed(seats: usize) -> Self {
        Self::default()
            .seats(seats)
            .first(First::Random)
            .defence(Defence::Choose)
    }
}

keywords! {
    /// How territories are handed out at the start.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Deal {
        /// All of them are dealt at random.
        #[default]
        All = "all",
        /// The seats claim them one at a time, in turn.
        Draft = "draft",
    }
}

keywords! {
    /// How far armies can go when a seat fortifies, and how often.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Fortifying {
        /// Across one border, once.
        #[default]
        Adjacent = "adjacent",
        /// Along any chain of the seat's own territories, once.
        Chain = "chain",
        /// Across one border, any number of times. The first move ends the attacks, and not the turn.
        Free = "free",
    }
}

keywords! {
    /// What a seat plays for. The last seat in play wins whatever it is.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Goal {
        /// Nothing else.
        #[default]
        World = "world",
        /// A secret mission, which wins once it is fulfilled in the seat's own turn.
        Missions = "missions",
        /// Its own capital and those of the others, which are chosen after setting up.
        Capitals = "capitals",
    }
}

keywords! {
    /// What becomes of a mission to destroy a seat, when a third seat does so.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum LostTarget {
        /// Its holder has to hold the territories that the card says instead.
        #[default]
        Fallback = "fallback",
        /// Its holder wins there and then.
        Wins = "wins",
    }
}

keywords! {
    /// How many dice a defender rolls.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Defence {
        /// As many as it may.
        #[default]
        Most = "most",
        /// One or two, as it chooses once the attacker has named its own. The game waits for it.
        Choose = "choose",
    }
}

keywords! {
    /// What a set of cards is worth.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Sets {
        /// 4, 6, 8, 10, 12 and 15, and then 5 more each, counted over all seats.
        #[default]
        Rising = "rising",
        /// 4, 5, 6 and so on, counted over all seats.
        ByOne = "by-one",
        /// 4 for infantry, 6 for cavalry, 8 for artillery and 10 for one of each. A wild card counts as
        /// whatever pays most.
        Fixed = "fixed",
        /// Nothing, for no cards are drawn.
        None = "none",
    }
}

keywords! {
    /// How the starting armies are placed.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum SetUp {
        /// The seats place one each, in turn.
        #[default]
        InTurn = "in-turn",
        /// Each seat places all of its own in one go.
        AtOnce = "at-once",
        /// Chance places them.
        Random = "random",
    }
}

/// The first set, where they rise.
const FIRST_SET: u32 = 4;
/// One of each symbol, where values are fixed.
const ONE_OF_EACH: u32 = 10;

impl Sets {
    /// The armies for a set of these cards, after `traded` other sets.
    ///
    /// ```
    /// use risk_core::classic::{Card, Sets};
    ///
    /// let value = |sets: Sets| sets.value(5, [Card::Wild; 3]);
    /// assert_eq!([Sets::Rising, Sets::ByOne, Sets::Fixed].map(value), [15, 9, 10]);
    /// ```
    #[inline]
    pub fn value(self, traded: u32, cards: [Card; 3]) -> u32 {
        match (self, traded) {
            (Self::Rising, 0..5) => FIRST_SET + 2 * traded,
            (Self::Rising, _) => (traded - 2).saturating_mul(5),
            (Self::ByOne, _) => traded.saturating_add(FIRST_SET),
            (Self::Fixed, _) => fixed_value(cards),
            (Self::None, _) => 0,
        }
    }
}

/// A set is one of each, which pays most, unless two of its cards have the same symbol.
fn fixed_value(cards: [Card; 3]) -> u32 {
    let count = |symbol| {
        cards
            .iter()
            .filter(|card| card.symbol() == Some(symbol))
            .count()
    };
    match Symbol::ALL.into_iter().find(|&symbol| count(symbol) > 1) {
        Some(Symbol::Infantry) => 4,
        Some(Symbol::Cavalry) => 6,
        Some(Symbol::Artillery) => 8,
        None => ONE_OF_EACH,
    }
}

fn collect_teams(
    teams: impl IntoIterator<Item = impl IntoIterator<Item = Seat>>,
) -> Option<Vec<Vec<Seat>>> {
    Some(teams.into_iter().map(Vec::from_iter).collect())
}

fn write_teams(teams: &Option<Vec<Vec<Seat>>>, out: &mut dyn Write) -> fmt::Result {
    teams
        .iter()
        .flatten()
        .try_for_each(|team| write_seats("team", team, out))
}

fn read_teams(lines: &mut Lines<'_>) -> Result<Option<Vec<Vec<Seat>>>, ParseError> {
    Ok(Some(lines.repeated("team", read_seats)?).filter(|teams| !teams.is_empty()))
}

fn write_missions(deck: &Option<MissionDeck>, out: &mut dyn Write) -> fmt::Result {
    deck.iter().try_for_each(|deck| deck.write_lines(out))
}

fn read_missions(lines: &mut Lines<'_>) -> Result<Option<MissionDeck>, ParseError> {
    Ok(Some(MissionDeck::read_lines(lines)?).filter(|deck| !deck.cards().is_empty()))
}

fn write_deck(deck: &Deck, settings: &ConfigBuilder, out: &mut dyn Write) -> fmt::Result {
    deck.write_lines(&settings.map, out)
}

fn read_deck(lines: &mut Lines<'_>, settings: &ConfigBuilder) -> Result<Deck, ParseError> {
    Deck::read_lines(&settings.map, lines)
}
