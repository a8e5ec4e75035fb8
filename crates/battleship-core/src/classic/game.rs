//! A game, and how it ends.

use std::borrow::Cow;

use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Command, Config, Error, Event, Rules, View};
use crate::Berth;
use crate::by_seat::{BySeat, SEATS};

/// A game of classic Battleship, secrets included. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) public: PublicState,
    pub(super) hidden: BySeat<HiddenBoard>,
}

impl Classic {
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            public: PublicState::new(rules),
            hidden: BySeat([HiddenBoard::EMPTY; 2]),
        }
    }

    /// The game behind this view if the fleets lie so, or `None` if they break the rules of
    /// placing or would not give the charts' answers.
    pub(super) fn from_view(view: &View<'_>, fleets: [&[Berth]; 2]) -> Option<Self> {
        let public = PublicState::clone(&view.public);
        let [first, second] = SEATS.map(|seat| {
            HiddenBoard::behind(
                &public.rules,
                &public.charts[seat],
                &Layout::checked(&public.rules, fleets[seat.index()])?,
            )
        });
        Some(Self {
            public,
            hidden: BySeat([first?, second?]),
        })
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    fn carry_out<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        match command {
            Command::Place { cell, direction } => self.place(seat, cell, direction, events),
            Command::PlaceRest => self.place_rest(seat, chance, events),
            Command::Clear => self.clear(seat, events),
            Command::Fire { cell } => self.fire(seat, cell, events),
            Command::Resign => self.resign(seat, events),
        }
    }

    /// A seat that resigns loses.
    fn resign(&mut self, seat: Seat, events: &mut impl Extend<Event>) -> Result<(), Error> {
        self.public.progress.check_in_play(seat)?;
        events.extend([Event::Resigned { seat }]);
        self.public.withdraw_calls();
        self.lose(seat, events);
        Ok(())
    }

    /// Both fleets are public once the game is over.
    pub(super) fn reveal_fleets(&mut self) {
        let fleets = BySeat::from_fn(|seat| *self.hidden[seat].layout());
        self.public.revealed = self.status().is_over().then_some(fleets);
    }

    pub(super) fn lose(&mut self, loser: Seat, events: &mut impl Extend<Event>) {
        let outcome = self.public.progress.end(loser);
        self.public.shots_left = 0;
        self.reveal_fleets();
        for seat in SEATS {
            let ships = self.hidden[seat].layout().ships();
            events.extend(ships.map(|(ship, berth)| Event::ShipRevealed { seat, ship, berth }));
        }
        events.extend([Event::GameOver { outcome }]);
    }
}

impl Game for Classic {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;
    const ALWAYS_TWO_SEATS: bool = true;

    #[inline]
    fn start<C: Chance + ?Sized>(config: &Config, _: &mut C, _: &mut impl Extend<Event>) -> Self {
        config
            .set_up()
            .cloned()
            .unwrap_or_else(|| Self::new(config.rules().clone()))
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        if let Command::Fire { cell } = command
            && let Some(answer) = self.fire_plainly(seat, cell)
        {
            events.extend([Event::ShotFired {
                seat,
                cell,
                answer,
                shots_left: 0,
            }]);
            return Ok(());
        }
        self.carry_out(seat, command, chance, events)
    }

    #[inline]
    fn status(&self) -> Status {
        self.public.progress.status()
    }

    #[inline]
    fn may_act(&self, seat: Seat) -> bool {
        self.public.may_act(seat)
    }

    #[inline]
    fn seat_count(&self) -> usize {
        SEATS.len()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        let own = viewer.seat().and_then(|seat| self.hidden.get(seat));
        let own = own.map(|hidden| Cow::Borrowed(hidden.layout()));
        View {
            public: Cow::Borrowed(&self.public),
            viewer,
            own,
        }
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    #[inline]
    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        view.list_commands(out);
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        event.audience()
    }

    fn unshared(config: &Config) -> Config {
        config.unshared()
    }
}

#[cfg(test)]
mod tests {
    use tabletop_kit::{Bot, Discard, Seed};

    use super::*;
    use crate::Size;
    use crate::classic::{FireRule, bots};

    /// Every seat fires at every cell, on the board or off it, with the short cut and without.
    fn assert_short_cut_changes_nothing(game: &Classic, chance: &mut impl Chance) {
        for cell in Size::new(5, 4).unwrap().cells() {
            for seat in Seat::all(3) {
                let [mut short, mut long] = [(); 2].map(|()| (game.clone(), Vec::new()));
                let fire = Command::Fire { cell };
                assert_eq!(
                    short.0.apply(seat, fire, chance, &mut short.1),
                    long.0.carry_out(seat, fire, chance, &mut long.1)
                );
                assert_eq!(short, long);
            }
        }
    }

    #[test]
    fn the_short_cut_does_what_the_rules_of_firing_do() {
        use FireRule::{Again, One, Salvo, Volley};

        let mut chance = Seed::from(1).chance();
        for (fire, name_hits) in [One, Again, Salvo, Volley]
            .into_iter()
            .flat_map(|fire| [(fire, false), (fire, true)])
        {
            let config = Config::builder()
                .size(Size::new(4, 3).unwrap())
                .fleet("3,2,1".parse().unwrap())
                .fire(fire)
                .name_hits(name_hits);
            let rules = config.build().unwrap().rules().clone();
            for _ in 0..20 {
                let mut game = Classic::new(rules.clone());
                while let Status::Turn(seat) = game.status() {
                    assert_short_cut_changes_nothing(&game, &mut chance);
                    let command = bots::random().choose(&game.view(seat.into()), &mut chance);
                    (game.apply(seat, command, &mut chance, &mut Discard)).unwrap();
                }
                assert_short_cut_changes_nothing(&game, &mut chance);
            }
        }
    }
}
