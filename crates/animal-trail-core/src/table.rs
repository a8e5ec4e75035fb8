//! What a table needs to host the game.

use tabletop_kit::serde_json::{self, Value};
use tabletop_kit::{
    ChoiceOf, Die, Exit, Explain, Figure, Highlight, Hosted, Message, MoveKind, Players, Setting,
    msg,
};

use crate::{AnimalTrail, ConfigBuilder, Event, Name, Rules, Seat, View};

impl Hosted for AnimalTrail {
    type Facts = ();

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(_: &View<'_>) {}

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }

    fn explain() -> &'static dyn Explain<Self> {
        &TrailExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::TrailTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static tabletop_kit::Translations {
        crate::talk::translations()
    }
}

struct TrailExplain;

impl Explain<AnimalTrail> for TrailExplain {
    fn longest_name(&self) -> usize {
        Name::MAX_CHARS
    }

    /// The setting's default names suit only one person against one bot, so here they are no names.
    fn seat_name(&self, rules: &Rules, players: &Players, seat: Seat) -> Option<Message> {
        let (name, n) = (rules.name(seat)?, seat.number());
        Some(match (players.bot(seat), players.sole_person()) {
            _ if !Name::standard().contains(name) => Message::text(name),
            (None, Some(_)) => msg!("Player"),
            (None, None) => msg!("Player {n}", n),
            (Some(_), Some(_)) => msg!("Computer"),
            (Some(_), None) => msg!("Computer {n}", n),
        })
    }

    fn wanted(&self, _: &View<'_>, seat: Seat) -> Message {
        msg!("{Seat} is to roll the die.", seat)
    }

    fn label(&self, _: &View<'_>, _: &ChoiceOf<AnimalTrail>) -> Option<Message> {
        Some(msg!("Roll the die"))
    }

    fn kind(&self, view: &View<'_>, choice: &ChoiceOf<AnimalTrail>) -> Option<MoveKind> {
        self.label(view, choice).map(MoveKind::new)
    }

    fn highlight(&self, event: &Event) -> Highlight {
        let Event::Rolled {
            seat,
            roll,
            from,
            to,
        } = *event
        else {
            return Highlight::default();
        };
        Highlight {
            places: vec![format!("cell-{from}"), format!("cell-{to}")],
            dice: vec![Die {
                seat,
                value: roll.into(),
                unit: None,
                is_lost: false,
            }],
        }
    }

    fn ends_turn(&self, _: &View<'_>, _: &ChoiceOf<AnimalTrail>) -> bool {
        true
    }

    fn score(&self, view: &View<'_>, seat: Seat) -> i64 {
        view.player(seat).map_or(0, |player| player.score().into())
    }

    fn exits(&self, view: &View<'_>, events: &[Event]) -> Vec<(Seat, Exit)> {
        let exit = |event: &Event| match *event {
            Event::Resigned { seat } => Some((seat, Exit::Resigned { turn: view.turn() })),
            _ => None,
        };
        events.iter().filter_map(exit).collect()
    }

    fn figures(&self, view: &View<'_>, events: &[Event]) -> Vec<Figure> {
        let average = f64::from(view.rules().dice().sides()) / 2.0 + 0.5;
        let (mut rolls, mut sightings, mut luck) = ([0; 2], [0; 2], [0.0; 2]);
        for event in events {
            match *event {
                Event::Rolled { seat, roll, .. } => {
                    rolls[seat.index()] += 1;
                    luck[seat.index()] += f64::from(roll) - average;
                }
                Event::Sighted { seat, .. } => sightings[seat.index()] += 1,
                _ => {}
            }
        }
        vec![
            Figure::new("score", msg!("Score"), view.players().map(|it| it.score())),
            Figure::new("rolls", msg!("Rolls"), rolls),
            Figure::new("sightings", msg!("Sightings"), sightings),
            Figure::new("luck", msg!("Luck, in cells"), luck),
        ]
    }
}
