//! The base game's bots, kept within a house rule.

use std::marker::PhantomData;

use super::on_top::{OnTop, objection};
use crate::listing::Listing;
use crate::{Bot, Chance, Roster};

/// A bot of the base game, playing under a house rule. Where the rule forbids its choice, it sends
/// any legal command.
#[derive(Clone, Debug)]
pub struct HouseBot<B>(pub B);

impl<G: OnTop, B: Bot<G::Base>> Bot<G> for HouseBot<B> {
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command {
        if let Some(command) = G::suggestion(view, chance) {
            return command;
        }
        let command = self.0.choose(G::base_view(view), chance);
        if objection::<G>(view, command).is_none() {
            return G::from_base(command);
        }
        Listing::of::<G>(view).pick(chance).unwrap_or(G::RESIGN)
    }

    fn observe(&mut self, event: &G::Event) {
        if let Some(event) = G::base_event(event) {
            self.0.observe(event);
        }
    }
}

/// The base game's bots, by the same names: its first sixteen, if it has more.
pub(super) const fn roster<G: Roster>() -> &'static [Row<G>] {
    let (rows, count) = (Rows::<G>::ALL, G::BOTS.len());
    if count < rows.len() {
        rows.split_at(count).0
    } else {
        rows
    }
}

pub(super) type Row<G> = (&'static str, fn() -> HouseBot<<G as Roster>::Bot>);

/// A roster is a constant list of plain functions, so each place in it needs a function of its own.
struct Rows<G>(PhantomData<G>);

macro_rules! rows {
    ($($place:literal)+) => { &[$(Self::row::<$place>()),+] };
}

impl<G: Roster> Rows<G> {
    const ALL: &'static [Row<G>] = rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

    const fn row<const PLACE: usize>() -> Row<G> {
        let is_taken = PLACE < G::BOTS.len();
        let name = if is_taken { G::BOTS[PLACE].0 } else { "" };
        (name, || HouseBot(G::BOTS[PLACE].1()))
    }
}
