//! Animal Trail with a re-roll: before your roll, you may take back your last one and roll it again.

use animal_trail_core::house::{HouseCommand, HouseView, Play, Refusal, StatefulRule, Variant};
use animal_trail_core::kit::text::{ParseError, Words};
use animal_trail_core::kit::{Message, msg};
use animal_trail_core::{AnimalTrail, Cell, Chance, Command, Event, Outcome, Rules, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Rerolls {
    /// Where each seat's last roll started.
    from: [Option<Cell>; 2],
    used: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    each: u8,
    /// The score that wins at once, if any.
    enough: Option<i32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            each: 1,
            enough: None,
        }
    }
}

impl StatefulRule for Rerolls {
    type Base = AnimalTrail;
    type Settings = Settings;
    type Secret = ();
    type Command = ();
    type Event = (Seat, Cell);
    const NAME: &'static str = "rerolls";
    const FORMS: &'static [(&'static str, &'static str)] =
        &[("reroll", "roll your last roll again, for a point")];

    fn commands(view: &HouseView<'_, Self>, seat: Seat) -> Vec<()> {
        let has_one = view.state.used[seat.index()] < view.settings.each;
        Vec::from_iter(view.state.from[seat.index()].filter(|_| has_one).map(drop))
    }

    fn play(play: &mut Play<'_, Self>, (): ()) -> Result<(), Refusal<Self>> {
        let (seat, from) = (
            play.seat.index(),
            play.state.from[play.seat.index()].unwrap(),
        );
        play.state.used[seat] += 1;
        let roll = play.base().rules().dice().roll(play.chance);
        // A roll that would finish, or land in a trap, is lost.
        let to = Cell::new(from.number() + u16::from(roll));
        let _ = play.edit(|position| {
            position.cells[seat] = to;
            position.scores[seat] -= 1;
        });
        play.tell((play.seat, play.base().position().cells[seat]));
        Ok(())
    }

    fn react(play: &mut Play<'_, Self>, event: Event) {
        match event {
            Event::Rolled { seat, from, .. } => play.state.from[seat.index()] = Some(from),
            Event::Sighted { seat, score, .. }
                if play.settings.enough.is_some_and(|it| score >= it) =>
            {
                play.end(Outcome::Win(seat));
            }
            _ => {}
        }
    }

    fn write_command(_: &Rules, (): ()) -> String {
        "reroll".into()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<(), ParseError> {
        words.expect("reroll")
    }

    fn sentence(_: &Rules, (seat, cell): (Seat, Cell)) -> Message {
        msg!(
            "{Seat} rolled again, and is on cell {cell}.",
            seat,
            cell = cell.to_string()
        )
    }

    fn describe(view: &HouseView<'_, Self>) -> Option<String> {
        Some(format!("Re-rolls used: {:?}.", view.state.used))
    }

    fn bot(_: &HouseView<'_, Self>, _: &[()], chance: &mut dyn Chance) -> Option<()> {
        (chance.below(2) == 0).then_some(())
    }

    fn actions(_: &HouseView<'_, Self>) -> Vec<()> {
        vec![()]
    }

    fn observation(view: &HouseView<'_, Self>) -> Vec<f32> {
        view.state.used.map(|used| f32::from(used) / 255.0).into()
    }

    fn settings_to_try() -> Vec<Settings> {
        vec![
            Settings::default(),
            Settings {
                each: 3,
                enough: Some(12),
            },
        ]
    }
}

/// A second rule on top of the first: a seat may once take three points, and must before its third roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Gifts([bool; 2]);

type Rerolled = Variant<Rerolls>;

impl StatefulRule for Gifts {
    type Base = Rerolled;
    type Settings = ();
    type Secret = ();
    type Command = ();
    type Event = Seat;
    const NAME: &'static str = "gifts";

    fn commands(view: &HouseView<'_, Self>, seat: Seat) -> Vec<()> {
        Vec::from_iter((!view.state.0[seat.index()]).then_some(()))
    }

    fn forbids(view: &HouseView<'_, Self>, command: HouseCommand<Rerolls>) -> Option<&'static str> {
        let is_late = view.base.base.turn() > 4
            && !view.state.0[view.base.base.viewer().seat()?.index().min(1)];
        (is_late && command == HouseCommand::Base(Command::Roll)).then_some("take your gift first")
    }

    fn play(play: &mut Play<'_, Self>, (): ()) -> Result<(), Refusal<Self>> {
        let seat = play.seat;
        play.state.0[seat.index()] = true;
        play.edit(|position| position.scores[seat.index()] += 3)?;
        play.tell(seat);
        Ok(())
    }

    fn write_command(_: &Rules, (): ()) -> String {
        "gift".into()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<(), ParseError> {
        words.expect("gift")
    }

    fn sentence(_: &Rules, seat: Seat) -> Message {
        msg!("{Seat} took three points.", seat)
    }
}
