//! Classic Battleship with a sonar: once a game, learn in secret whether a ship lies in a row.

use battleship_core::classic::{Classic, Rules};
use battleship_core::house::{HouseView, Play, Refusal, StatefulRule};
use battleship_core::kit::text::{ParseError, Words};
use battleship_core::kit::{Message, msg};
use battleship_core::{Chance, Game, Phase, Seat};
use serde::{Deserialize, Serialize};

pub(super) const SOUND: u8 = 0;
pub(super) const LEAKS_BY_EVENT: u8 = 1;
pub(super) const LEAKS_BY_STATE: u8 = 2;
pub(super) const LEAKS_BY_BOTH: u8 = 3;
pub(super) const HIDES_THAT_IT_REVEALS: u8 = 4;

/// Its setting plants one of those faults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Sonar {
    used: [bool; 2],
    leaked: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Pinged(Seat),
    Echoed(bool),
    Whispered(bool),
}

fn has_a_ship(game: &Classic, owner: Seat, row: u8) -> bool {
    let view = game.view(owner.into());
    let mut berths = view.fleet(owner).into_iter().flatten();
    berths.any(|berth| berth.cells().iter().any(|cell| cell.y() == row))
}

impl StatefulRule for Sonar {
    type Base = Classic;
    type Settings = u8;
    /// The row that was pinged, and the echo.
    type Secret = Option<(u8, bool)>;
    type Command = u8;
    type Event = Event;
    const NAME: &'static str = "sonar";
    const FORMS: &'static [(&'static str, &'static str)] = &[("ping 3", "listen to row 3")];

    fn commands(view: &HouseView<'_, Self>, seat: Seat) -> Vec<u8> {
        let may_ping = view.base.phase() == Phase::Firing && !view.state.used[seat.index()];
        Vec::from_iter((0..view.base.rules().settings().size.height()).filter(|_| may_ping))
    }

    fn play(play: &mut Play<'_, Self>, row: u8) -> Result<(), Refusal<Self>> {
        let (seat, echo) = (
            play.seat,
            has_a_ship(play.base(), play.seat.opponent(), row),
        );
        play.state.used[seat.index()] = true;
        play.secrets[seat.index()] = Some((row, echo));
        play.tell(Event::Pinged(seat));
        match *play.settings {
            LEAKS_BY_EVENT | LEAKS_BY_BOTH => play.tell(Event::Echoed(echo)),
            HIDES_THAT_IT_REVEALS => play.tell_only(seat, Event::Whispered(echo)),
            _ => play.tell_only(seat, Event::Echoed(echo)),
        }
        if matches!(*play.settings, LEAKS_BY_STATE | LEAKS_BY_BOTH) {
            play.state.leaked = Some(echo);
        }
        Ok(())
    }

    fn write_command(_: &Rules, row: u8) -> String {
        format!("ping {}", u16::from(row) + 1)
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<u8, ParseError> {
        words.expect("ping")?;
        Ok(words.value::<std::num::NonZeroU8>("a row")?.get() - 1)
    }

    fn sentence(_: &Rules, event: Event) -> Message {
        match event {
            Event::Pinged(seat) => msg!("{Seat} used its sonar.", seat),
            Event::Echoed(true) | Event::Whispered(true) => "The sonar found a ship.".into(),
            _ => "The sonar found nothing.".into(),
        }
    }

    fn reveals(event: Event) -> bool {
        matches!(event, Event::Echoed(_))
    }

    fn fits(view: &HouseView<'_, Self>, world: &Classic) -> bool {
        let heard = view.base.viewer().seat().zip(view.secret);
        heard.is_none_or(|(seat, (row, echo))| has_a_ship(world, seat.opponent(), row) == echo)
    }

    fn bot(_: &HouseView<'_, Self>, rows: &[u8], _: &mut dyn Chance) -> Option<u8> {
        rows.first().copied()
    }
}
