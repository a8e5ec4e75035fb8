//! The base game's bots, kept within a house rule.

use std::marker::PhantomData;

use super::{Command, Event, House, HouseRule, View};
use crate::listing::Listing;
use crate::{Bot, Chance, Game, Roster};

/// A bot of the base game, playing a [`House`]. Where the rule forbids its choice, it sends any
/// legal command.
#[derive(Clone, Debug)]
pub struct HouseBot<B>(pub B);

impl<R: HouseRule, B: Bot<R::Base>> Bot<House<R>> for HouseBot<B> {
    fn choose(&mut self, view: &View<'_, R>, chance: &mut dyn Chance) -> Command<R> {
        let command = self.0.choose(view, chance);
        if House::<R>::forbids(view, command).is_none() {
            return command;
        }
        let legal = Listing::of::<House<R>>(view).pick(chance);
        legal.unwrap_or(R::Base::RESIGN)
    }

    fn observe(&mut self, event: &Event<R>) {
        self.0.observe(event);
    }
}

/// The base game's bots, by the same names: its first sixteen, if it has more.
impl<R: HouseRule<Base: Roster>> Roster for House<R> {
    type Bot = HouseBot<<R::Base as Roster>::Bot>;

    const BOTS: &'static [Row<R::Base>] = {
        let (rows, count) = (Rows::<R::Base>::ALL, R::Base::BOTS.len());
        if count < rows.len() {
            rows.split_at(count).0
        } else {
            rows
        }
    };
}

type Row<G> = (&'static str, fn() -> HouseBot<<G as Roster>::Bot>);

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
