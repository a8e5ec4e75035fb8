//! What is particular to the boxed game.

mod cards;
mod rules;

use tabletop_kit::Seat;
use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::words::counted;
use tabletop_kit::talk::{Page, Reading, Scene, TalkError};

use super::amount::Amount;
use super::grammar::read_territory;
use super::rule_set::{EventKind, Read, RuleSet};
use crate::classic::{Classic, Command, Event, Phase, Rules, View};
use crate::{Army, Map, RiskView};

impl RuleSet for Classic {
    fn map(rules: &Rules) -> &Map {
        rules.map()
    }

    fn introduction(rules: &Rules) -> String {
        rules::introduction(rules)
    }

    fn explain(rules: &Rules, page: &mut Page) {
        rules::explain(rules, page);
    }

    fn help(rules: &Rules) -> [Vec<(&'static str, &'static str)>; 2] {
        rules::help(rules)
    }

    fn verbs(rules: &Rules) -> Vec<&'static str> {
        rules::verbs(rules)
    }

    fn describe(units: Army) -> String {
        armies(units.total())
    }

    fn check_kinds(units: Army) -> Result<Army, TalkError> {
        let refusal = || TalkError::unusable("these rules have only armies: give just a number");
        units.only_soldiers().map(|_| units).ok_or_else(refusal)
    }

    /// Nobody has a card while setting up, when the seats change with every army.
    fn is_private(view: &View<'_>) -> bool {
        view.turn() > 0
    }

    fn phase(view: &View<'_>) -> &'static str {
        match view.phase() {
            Phase::Draft => "draft",
            Phase::Attack | Phase::MoveIn { .. } => "attack",
            _ => "place",
        }
    }

    fn is_in_battle(view: &View<'_>) -> bool {
        matches!(view.phase(), Phase::MoveIn { .. })
    }

    fn event_kind(event: Event) -> EventKind {
        match event {
            Event::TurnStarted { turn, .. } => EventKind::TurnStarted(turn),
            Event::Claimed { seat, territory } => EventKind::Claimed(seat, territory),
            Event::Placed {
                seat,
                territory,
                armies,
            }
            | Event::CardBonusPlaced {
                seat,
                territory,
                armies,
            } => EventKind::Placed(seat, territory, Army::soldiers(armies)),
            Event::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => EventKind::Fought {
                seat,
                from,
                to,
                round,
            },
            Event::Captured {
                seat,
                territory,
                loser,
            } => {
                let loser = Some(loser);
                EventKind::Captured {
                    seat,
                    territory,
                    loser,
                }
            }
            Event::MovedIn { seat, .. } | Event::Fortified { seat, .. } => EventKind::Moved(seat),
            Event::CardDrawn { seat } => EventKind::ForOthers(seat),
            Event::TurnEnded { .. } | Event::DeckRefilled { .. } => EventKind::Routine,
            Event::Reinforced { seat, .. } => EventKind::ForSeat(seat),
            Event::TerritoryDealt { .. } | Event::Supplied { .. } | Event::GameOver { .. } => {
                EventKind::Shown
            }
            _ => EventKind::Notable,
        }
    }

    fn seat_note(view: &View<'_>, seat: Seat) -> String {
        match view.hand_size(seat) {
            0 => String::new(),
            size => format!(", {}", counted(size, "card", "cards")),
        }
    }

    fn draw_footer(scene: &Scene<'_, Self>, page: &mut Page) {
        cards::tell_hand(scene, page);
    }

    fn show_cards(scene: &Scene<'_, Self>, page: &mut Page) {
        cards::show(scene, page);
    }

    fn brief(scene: &Scene<'_, Self>, page: &mut Page) {
        cards::offer_trade(&scene.view, page);
    }

    fn task(view: &View<'_>, seat: Seat) -> String {
        let reserve = view.board().reserve(seat);
        match view.phase() {
            _ if view.must_trade() => "you must `trade` a set".into(),
            Phase::Draft => "name a free territory to claim, or `auto`".into(),
            Phase::SetUp => format!("name a territory for 1 army ({reserve} left), or `auto`"),
            Phase::MoveIn { from, to, least } => {
                let (to, most) = (view.map().name(to), view.spare(from, 1).total());
                format!("move how many into {to}? ({least} to {most})")
            }
            Phase::Attack => "`attack`, `blitz`, `fortify` or `end`".into(),
            _ => format!("place {}: `place N NAME`", armies(reserve)),
        }
    }

    fn implied_verb(view: &View<'_>) -> Option<(&'static str, &'static str)> {
        view.seat_to_act()?;
        match view.phase() {
            Phase::Attack => None,
            Phase::Draft => Some(("claim", "a territory's name")),
            Phase::MoveIn { .. } => Some(("move-in", "a number")),
            _ => Some(("place", "`place 3 TERRITORY`")),
        }
    }

    fn read(scene: &Scene<'_, Self>, verb: &str, rest: &str) -> Option<Read<Self>> {
        let view = &scene.view;
        let command = match (verb, view.phase()) {
            ("trade", _) => return Some(cards::trade(scene, rest)),
            ("claim", _) => read_territory(view.map(), rest, "`claim TERRITORY`")
                .map(|territory| Command::Claim { territory }),
            ("move" | "move-in", Phase::MoveIn { from, .. }) => {
                let (rest, all) = (plain(rest), view.spare(from, 1).total());
                let count = rest.trim_start_matches("in").trim_end_matches(" in");
                read_count(count, all, "first type how many armies move in, or `all`")
                    .map(|armies| Command::MoveIn { armies })
            }
            _ => return None,
        };
        Some(command.map(Reading::Send))
    }
}

fn armies(count: u32) -> String {
    counted(count, "army", "armies")
}

/// Reads a number of armies, where the word `all` stands for `all`.
fn read_count(text: &str, all: u32, complaint: &str) -> Result<u32, TalkError> {
    match Amount::read(text) {
        Some(Amount::All) => Ok(all),
        Some(Amount::These(units)) => Classic::check_kinds(units).map(Army::total),
        None => Err(TalkError::unusable(complaint)),
    }
}
