//! The base game's prompts, labels and standings, under a house rule.

use super::on_top::{OnHosted, Place};
use crate::{
    CardFace, ChoiceOf, Choose, Exit, Explain, Figure, Game, Highlight, Hosted, Message, MoveKind,
    Players, Seat,
};

pub(super) struct HouseExplain;

/// The base game's choice, unless this is one of the rule's own.
fn base_choice<G>(choice: &ChoiceOf<G>) -> Option<ChoiceOf<G::Base>>
where
    G: OnHosted + Choose<Place = Place<G>>,
{
    let command = G::base_command(choice.command)?;
    Some(choice.clone().map(|_| command))
}

fn base_events<G: OnHosted>(events: &[G::Event]) -> Vec<<G::Base as Game>::Event> {
    events.iter().filter_map(G::base_event).copied().collect()
}

impl<G: OnHosted + Choose<Place = Place<G>>> Explain<G> for HouseExplain {
    fn longest_name(&self) -> usize {
        G::Base::explain().longest_name()
    }

    fn seat_name(&self, rules: &G::Rules, players: &Players, seat: Seat) -> Option<Message> {
        G::Base::explain().seat_name(rules, players, seat)
    }

    fn wanted(&self, view: &G::View<'_>, seat: Seat) -> Message {
        G::Base::explain().wanted(G::base_view(view), seat)
    }

    fn label(&self, view: &G::View<'_>, choice: &ChoiceOf<G>) -> Option<Message> {
        G::Base::explain().label(G::base_view(view), &base_choice::<G>(choice)?)
    }

    fn kind(&self, view: &G::View<'_>, choice: &ChoiceOf<G>) -> Option<MoveKind> {
        G::Base::explain().kind(G::base_view(view), &base_choice::<G>(choice)?)
    }

    fn note(&self, view: &G::View<'_>, choice: &ChoiceOf<G>) -> Option<Message> {
        G::Base::explain().note(G::base_view(view), &base_choice::<G>(choice)?)
    }

    fn hand(&self, view: &G::View<'_>) -> Vec<CardFace> {
        G::Base::explain().hand(G::base_view(view))
    }

    fn cards(&self, view: &G::View<'_>, choice: &ChoiceOf<G>) -> Vec<CardFace> {
        base_choice::<G>(choice).map_or_else(Vec::new, |it| {
            G::Base::explain().cards(G::base_view(view), &it)
        })
    }

    fn highlight(&self, event: &G::Event) -> Highlight {
        G::base_event(event).map_or_else(Highlight::default, |it| G::Base::explain().highlight(it))
    }

    fn ends_turn(&self, view: &G::View<'_>, choice: &ChoiceOf<G>) -> bool {
        base_choice::<G>(choice)
            .is_some_and(|it| G::Base::explain().ends_turn(G::base_view(view), &it))
    }

    fn least_move(&self, view: &G::View<'_>, choices: &[ChoiceOf<G>]) -> Option<G::Command> {
        let choices = Vec::from_iter(choices.iter().filter_map(base_choice::<G>));
        let least = G::Base::explain().least_move(G::base_view(view), &choices);
        // A late seat spends nothing that the rule has given it.
        least
            .or(choices.first().map(|it| it.command))
            .map(G::from_base)
    }

    fn score(&self, view: &G::View<'_>, seat: Seat) -> i64 {
        G::Base::explain().score(G::base_view(view), seat)
    }

    fn exits(&self, view: &G::View<'_>, events: &[G::Event]) -> Vec<(Seat, Exit)> {
        G::Base::explain().exits(G::base_view(view), &base_events::<G>(events))
    }

    fn figures(&self, view: &G::View<'_>, events: &[G::Event]) -> Vec<Figure> {
        G::Base::explain().figures(G::base_view(view), &base_events::<G>(events))
    }
}
