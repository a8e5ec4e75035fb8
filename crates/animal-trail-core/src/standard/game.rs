//! The game as the kit plays it.

use std::borrow::Cow;

use tabletop_kit::config::FromPosition;

use super::{AnimalTrail, Command, Config, Error, Event, Position, Rules, View};
use crate::{Audience, Chance, Game, GameView, PositionError, Seat, Status, Viewer};

impl Game for AnimalTrail {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;
    const ALWAYS_TWO_SEATS: bool = true;

    #[inline]
    fn start<C: Chance + ?Sized>(
        config: &Config,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        if let Some(game) = config.0.game() {
            return game.clone();
        }
        let rules = config.rules().clone();
        let trail = match rules.landscape_or_trail() {
            Ok(landscape) => landscape.lay_out(chance),
            Err(custom) => custom.clone(),
        };
        events.extend([Event::TrailLaidOut {
            finish: trail.finish(),
        }]);
        events.extend(
            trail
                .features()
                .map(|(cell, feature)| Event::FeaturePlaced { feature, cell }),
        );
        Self {
            rules,
            position: Position::new(trail),
        }
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let turn = self.position.status.seat().ok_or(Error::GameOver)?;
        if seat > Seat::SECOND {
            return Err(Error::NoSuchSeat { seat });
        }
        match command {
            Command::Roll if seat != turn => return Err(Error::NotYourTurn { turn }),
            Command::Roll => self.take_turn(seat, chance, events),
            Command::Resign => self.resign(seat, events),
        }
        Ok(())
    }

    #[inline]
    fn status(&self) -> Status {
        self.position.status
    }

    #[inline]
    fn seat_count(&self) -> usize {
        2
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.position.turn
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        View {
            viewer,
            game: Cow::Borrowed(self),
        }
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        View {
            viewer: view.viewer,
            game: Cow::Owned(view.game.into_owned()),
        }
    }

    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        out.extend(view.seat_to_act().map(|_| Command::Roll));
    }

    #[inline]
    fn audience(_: &Event) -> Audience {
        Audience::Everyone
    }

    fn unshared(config: &Config) -> Config {
        Config(config.0.unshared(config.rules().unshared()))
    }
}

impl FromPosition for AnimalTrail {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        position.check(rules)?;
        let (rules, position) = (rules.clone(), position.clone());
        Ok(Self { rules, position })
    }

    fn to_position(&self) -> Position {
        self.position.clone()
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }
}
