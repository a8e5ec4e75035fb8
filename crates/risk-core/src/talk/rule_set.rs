//! What the talk needs to know of each rule set, beyond a [`RiskView`].

use tabletop_kit::talk::{Page, Reading, Scene, TalkError};
use tabletop_kit::{Game, Notation, Seat};

use crate::{Army, Error, Map, RiskView, Round, Territory};

/// What comes of a typed line.
pub(super) type Read<G> = Result<Reading<G>, TalkError>;

/// A rule set's own words and commands.
pub(super) trait RuleSet:
    for<'a> Notation<Error = Error, View<'a>: RiskView<Command = <Self as Game>::Command>>
{
    fn map(rules: &Self::Rules) -> &Map;

    /// The few sentences with which a game opens.
    fn introduction(rules: &Self::Rules) -> String;

    /// The rest of the rules.
    fn explain(rules: &Self::Rules, page: &mut Page);

    /// The lines of `help` for before and after the attacks of a turn. `{A}` stands for a
    /// territory, and `{B}` for its neighbour.
    fn help(rules: &Self::Rules) -> [Vec<(&'static str, &'static str)>; 2];

    /// The verbs that the other rule set does not have.
    fn verbs(rules: &Self::Rules) -> Vec<&'static str>;

    /// Units in the rule set's words.
    fn describe(units: Army) -> String;

    /// Refuses kinds of unit that the rule set does not have.
    fn check_kinds(units: Army) -> Result<Army, TalkError> {
        Ok(units)
    }

    /// Whether a seat's screen may now show a secret.
    fn is_private(view: &Self::View<'_>) -> bool;

    /// The part of a turn that `auto` plays.
    fn phase(view: &Self::View<'_>) -> &'static str;

    /// Where a battle that waits for an answer comes from, and where it goes.
    fn open_battle(_view: &Self::View<'_>) -> Option<(Territory, Territory)> {
        None
    }

    /// Whether the viewer has to answer an attack.
    fn is_defending(_view: &Self::View<'_>) -> bool {
        false
    }

    /// The odds of each answer, if the viewer has to answer an attack.
    fn odds_of_answers(_view: &Self::View<'_>) -> Option<Page> {
        None
    }

    /// Where a command attacks from, and what, if it is an attack.
    fn battle_of(command: Self::Command) -> Option<(Territory, Territory)>;

    /// Whose capital a territory is, if the viewer knows it for one.
    fn capital_of(_view: &Self::View<'_>, _territory: Territory) -> Option<Seat> {
        None
    }

    fn event_kind(event: Self::Event) -> EventKind;

    /// What the board adds to a seat's territories and units.
    fn seat_note(_view: &Self::View<'_>, _seat: Seat) -> String {
        String::new()
    }

    /// What `look` adds to one of the viewer's territories.
    fn territory_note(_view: &Self::View<'_>, _territory: Territory) -> String {
        String::new()
    }

    /// Adds to the foot of the board.
    fn draw_footer(_scene: &Scene<'_, Self>, _page: &mut Page) {}

    /// What a set of cards would bring, if the game has any.
    fn tell_set_value(_view: &Self::View<'_>, _page: &mut Page) {}

    /// Answers `cards`.
    fn show_cards(scene: &Scene<'_, Self>, page: &mut Page);

    /// What the viewer needs to know to choose, while it is not free to attack.
    fn brief(_scene: &Scene<'_, Self>, _page: &mut Page) {}

    /// What the viewer is asked for.
    fn task(view: &Self::View<'_>, seat: Seat) -> String;

    /// The verb that can be left out now, and a description of a line that would do.
    fn implied_verb(view: &Self::View<'_>) -> Option<(&'static str, &'static str)>;

    /// Reads what follows a verb, if it is one of the rule set's own.
    fn read(_scene: &Scene<'_, Self>, _verb: &str, _rest: &str) -> Option<Read<Self>> {
        None
    }
}

/// What an event of either rule set is to the news.
#[derive(Clone, Copy)]
pub(super) enum EventKind {
    TurnStarted(u32),
    Claimed(Seat, Territory),
    Placed(Seat, Territory, Army),
    /// An attack, from the first territory on the second, waits for the defender's dice.
    Declared(Territory, Territory),
    Fought {
        seat: Seat,
        from: Territory,
        to: Territory,
        round: Round,
    },
    Captured {
        seat: Seat,
        territory: Territory,
        loser: Option<Seat>,
    },
    /// Units moved into a territory, perhaps one that was just captured.
    Moved(Seat, Territory),
    /// Told only step by step.
    Routine,
    /// Told to this seat, and to no other.
    ForSeat(Seat),
    /// Told step by step to all but this seat, which hears of it by another event.
    ForOthers(Seat),
    /// Always told.
    Notable,
    /// Never told, since the board shows it.
    Shown,
}
