//! The prompts and labels of both rule sets.

use tabletop_kit::{
    CardFace, Choice, ChoiceOf, Exit, Explain, Figure, Highlight, Message, MoveKind, Players, Seat,
    msg,
};

use super::{screen, standings};
use crate::classic::{self, Classic, Fortifying, Phase};
use crate::missions::{self, Missions};
use crate::view::by_points_left;
use crate::wording::{movement_left, neutral_army, territory_name};
use crate::{Army, RiskView, Territory, Unit};

pub(super) struct ClassicExplain;

impl Explain<Classic> for ClassicExplain {
    fn seat_name(&self, rules: &classic::Rules, _: &Players, seat: Seat) -> Option<Message> {
        (rules.neutral() == Some(seat)).then(neutral_army)
    }

    fn wanted(&self, view: &classic::View<'_>, seat: Seat) -> Message {
        let is_own = view.viewer() == seat.into();
        match view.phase() {
            _ if view.state.must_trade(seat) => {
                let n = view.hand_size(seat);
                msg!("{Seat} holds {n} cards, and must trade a set.", seat, n)
            }
            Phase::Draft => msg!("{Seat} is to claim a free territory.", seat),
            Phase::ChooseCapital => msg!(
                "{Seat} is to choose a capital, which cannot be changed.",
                seat
            ),
            Phase::PlaceNeutral { armies: n } => msg!(
                "{Seat} is to place {n} neutral army." | "{Seat} is to place {n} neutral armies.",
                n,
                seat
            ),
            Phase::Defend {
                from,
                to,
                armies: n,
            } => msg!(
                "{Seat} is to defend {to} against {n} die from {from}."
                    | "{Seat} is to defend {to} against {n} dice from {from}.",
                n,
                seat,
                from = name(view, from),
                to = name(view, to)
            ),
            Phase::MoveIn { from, to, .. } => msg!(
                "{Seat} has captured {to}, and is to move armies in from {from}.",
                seat,
                from = name(view, from),
                to = name(view, to)
            ),
            Phase::Attack => msg!("{Seat} may attack, fortify or end the turn.", seat),
            Phase::Fortify => msg!("{Seat} may fortify again or end the turn.", seat),
            Phase::Hidden => msg!("{Seat} is playing a turn in the fog.", seat),
            _ if !is_own => msg!("{Seat} is to place armies.", seat),
            _ => {
                let n = view.board().reserve(seat);
                match view.may_trade() && view.trades().next().is_some() {
                    true => msg!(
                        "{Seat} has {n} army to place, and may first trade a set."
                            | "{Seat} has {n} armies to place, and may first trade a set.",
                        n,
                        seat
                    ),
                    false => msg!(
                        "{Seat} has {n} army to place." | "{Seat} has {n} armies to place.",
                        n,
                        seat
                    ),
                }
            }
        }
    }

    fn label(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> Option<Message> {
        let classic::Command::Trade { cards } = choice.command else {
            return label(view, choice);
        };
        let n = view.set_value(cards);
        let [a, b, c] = cards.map(|card| tabletop_kit::Show::message(&card, view.rules()));
        Some(match view.card_bonus_territory(cards) {
            Some(to) => msg!(
                "Trade {a}, {b} and {c} for {n} armies, and 2 more on {to}",
                a,
                b,
                c,
                n,
                to = name(view, to)
            ),
            None => msg!("Trade {a}, {b} and {c} for {n} armies", a, b, c, n),
        })
    }

    fn kind(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> Option<MoveKind> {
        let armies = choice.amounts.iter().map(|_| screen::armies(choice.kind));
        Some(screen::kind(
            choice.kind,
            self.ends_turn(view, choice),
            armies.collect(),
        ))
    }

    fn hand(&self, view: &classic::View<'_>) -> Vec<CardFace> {
        let cards = view.hand().into_iter().flat_map(|hand| hand.iter());
        cards.map(|it| screen::card(view.map(), it)).collect()
    }

    fn cards(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> Vec<CardFace> {
        match choice.command {
            classic::Command::Trade { cards } => {
                cards.map(|it| screen::card(view.map(), it)).into()
            }
            _ => Vec::new(),
        }
    }

    fn highlight(&self, event: &classic::Event) -> Highlight {
        screen::highlight((*event).into(), false)
    }

    fn ends_turn(&self, view: &classic::View<'_>, choice: &ChoiceOf<Classic>) -> bool {
        let fortifies_once = view.rules().settings().fortifying != Fortifying::Free;
        choice.kind == "end_turn" || choice.kind == "fortify" && fortifies_once
    }

    fn least_move(
        &self,
        view: &classic::View<'_>,
        choices: &[ChoiceOf<Classic>],
    ) -> Option<classic::Command> {
        least_move(view, choices)
    }

    fn score(&self, view: &classic::View<'_>, seat: Seat) -> i64 {
        standings::score(view, seat)
    }

    fn exits(&self, view: &classic::View<'_>, events: &[classic::Event]) -> Vec<(Seat, Exit)> {
        standings::exits(view.board(), events)
    }

    fn figures(&self, view: &classic::View<'_>, events: &[classic::Event]) -> Vec<Figure> {
        standings::figures(view, events)
    }
}

pub(super) struct MissionsExplain;

impl Explain<Missions> for MissionsExplain {
    fn wanted(&self, view: &missions::View<'_>, seat: Seat) -> Message {
        let n = view.board().reserve(seat);
        match view.phase() {
            missions::Phase::SetUp => msg!(
                "{Seat} has {n} soldier to place." | "{Seat} has {n} soldiers to place.",
                n,
                seat
            ),
            missions::Phase::Reinforce => msg!(
                "{Seat} has {n} reinforcement to spend on units."
                    | "{Seat} has {n} reinforcements to spend on units.",
                n,
                seat
            ),
            _ => msg!("{Seat} may move, attack or end the turn.", seat),
        }
    }

    fn label(&self, view: &missions::View<'_>, choice: &ChoiceOf<Missions>) -> Option<Message> {
        label(view, choice)
    }

    fn kind(&self, view: &missions::View<'_>, choice: &ChoiceOf<Missions>) -> Option<MoveKind> {
        // Another choice of this kind may have other units.
        let units = Unit::ALL.into_iter().filter(|_| !choice.amounts.is_empty());
        let units = units.map(|it| screen::units(view.unit_table(), it, choice.kind));
        Some(screen::kind(choice.kind, false, units.collect()))
    }

    /// It says why fewer units can go than stand there.
    fn note(&self, view: &missions::View<'_>, choice: &ChoiceOf<Missions>) -> Option<Message> {
        let from = choice.source?;
        Some(msg!(
            "In {from}: {points}. One unit must stay there.",
            from = name(view, from),
            points = movement_left(&by_points_left(view, from))
        ))
    }

    fn highlight(&self, event: &missions::Event) -> Highlight {
        screen::highlight((*event).into(), true)
    }

    fn least_move(
        &self,
        view: &missions::View<'_>,
        choices: &[ChoiceOf<Missions>],
    ) -> Option<missions::Command> {
        least_move(view, choices)
    }

    fn score(&self, view: &missions::View<'_>, seat: Seat) -> i64 {
        standings::score(view, seat)
    }

    fn exits(&self, view: &missions::View<'_>, events: &[missions::Event]) -> Vec<(Seat, Exit)> {
        standings::exits(view.board(), events)
    }

    fn figures(&self, view: &missions::View<'_>, events: &[missions::Event]) -> Vec<Figure> {
        standings::figures(view, events)
    }
}

fn name(view: &impl RiskView, territory: Territory) -> Message {
    territory_name(view.map(), territory)
}

fn label<C>(view: &impl RiskView, choice: &Choice<C, Territory>) -> Option<Message> {
    let [from, to] = [choice.source, choice.target].map(|it| Some(name(view, it?)));
    Some(match choice.kind {
        "claim" => msg!("Claim {to}", to = to?),
        "choose_capital" => msg!("Make {to} your capital", to = to?),
        "place" => msg!("Place on {to}", to = to?),
        "attack" => msg!("Attack {to} from {from}", from = from?, to = to?),
        "defend" => msg!("Defend {to}", to = to?),
        "move_in" => msg!("Move into {to}", to = to?),
        "move" => msg!("Move from {from} to {to}", from = from?, to = to?),
        "fortify" => msg!("Fortify {to} from {from}", from = from?, to = to?),
        "end_turn" => msg!("End the turn"),
        _ => return None,
    })
}

/// Ends the turn, or else places all that may be placed, on the seat's own front if it can.
fn least_move<V: RiskView>(
    view: &V,
    choices: &[Choice<V::Command, Territory>],
) -> Option<V::Command> {
    if let Some(end) = choices.iter().find(|it| it.kind == "end_turn") {
        return Some(end.command);
    }
    let places = choices.iter().filter(|it| it.kind == "place");
    let places = places.filter_map(|it| Some((it.target?, it.most)));
    let is_own = |to| view.board().owner(to) == view.viewer().seat();
    let (to, most) =
        places.max_by_key(|&(to, _)| (is_own(to), view.targets(to).next().is_some()))?;
    Some(V::place(to, Army::soldiers(most)))
}
