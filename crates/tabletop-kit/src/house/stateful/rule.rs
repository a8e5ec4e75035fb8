//! What a user implements, and what its methods are given.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::config::Editable;
use crate::house::HouseError;
use crate::text::{ParseError, Words};
use crate::{
    Audience, Chance, Choose, Game, GameView, Message, Notation, Outcome, Seat, Status, Viewer,
};

/// Plain data, as `#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]` gives.
pub trait Data:
    Clone + Debug + Eq + Hash + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + Debug + Eq + Hash + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

type Rules<R> = <<R as StatefulRule>::Base as Notation>::Rules;
type BaseCommand<R> = <<R as StatefulRule>::Base as Game>::Command;

/// Why a [`StatefulRule`] refuses a command.
pub type Refusal<R> = HouseError<<<R as StatefulRule>::Base as Game>::Error>;

/// A house rule with settings, state, commands and events of its own. [`Variant`](super::Variant) is
/// the game that it makes.
///
/// The type that implements it is the rule's public state, which starts as its `Default`. Use `()`
/// for any part that the rule does not have. The manual's page on house rules has a whole example.
pub trait StatefulRule: Data + Default {
    /// The game that is changed. It may have a house rule itself.
    type Base: Notation + Choose;
    /// What is chosen before the game. Everyone knows it.
    type Settings: Data + Default;
    /// What the rule keeps for each seat that only this seat knows.
    type Secret: Data + Default;
    /// The rule's own commands.
    type Command: Data + Copy;
    /// The rule's own events.
    type Event: Data + Copy;

    /// The rule set's name in a record, and the rule's key in JSON: one lower-case word. A change to
    /// the rule that would alter a replay needs a new name.
    const NAME: &'static str;
    /// The rule in a sentence or two, for players.
    const ABOUT: &'static str = "";
    /// Each of its commands as `help` lists it, with its meaning. A typed line that starts with one's
    /// first word is read forgivingly.
    const FORMS: &'static [(&'static str, &'static str)] = &[];

    /// The rule's own commands that `seat`, whose view this is, may send now. Any other is refused.
    /// It is asked only of a seat that may act in the base game.
    fn commands(view: &HouseView<'_, Self>, seat: Seat) -> Vec<Self::Command>;

    /// Carries out one of those [`commands`](Self::commands).
    ///
    /// # Errors
    ///
    /// A refusal undoes all that `play` has changed and told. It cannot undo a draw, so draw only
    /// after all that can fail.
    fn play(play: &mut Play<'_, Self>, command: Self::Command) -> Result<(), Refusal<Self>>;

    /// A command's notation, which [`read_command`](Self::read_command) must read back. Start it with
    /// a word that the base game does not use.
    fn write_command(rules: &Rules<Self>, command: Self::Command) -> String;

    /// Reads a command's notation.
    ///
    /// # Errors
    ///
    /// If the words are not one of the rule's commands.
    fn read_command(
        rules: &Rules<Self>,
        words: &mut Words<'_>,
    ) -> Result<Self::Command, ParseError>;

    /// An event as a sentence. With [`msg!`](crate::msg), a seat in it is called by its name.
    fn sentence(rules: &Rules<Self>, event: Self::Event) -> Message;

    /// Sets the rule's state up, once the base game has started. `play.seat` is the first seat.
    fn start(_play: &mut Play<'_, Self>) {}

    /// Why the viewer may not send one of the base game's commands, as
    /// [`HouseRule::forbids`](crate::house::HouseRule::forbids) says.
    fn forbids(_view: &HouseView<'_, Self>, _command: BaseCommand<Self>) -> Option<&'static str> {
        None
    }

    /// Carries out one of the base game's commands that is not forbidden, and may change what it does.
    ///
    /// # Errors
    ///
    /// Just those of the base game.
    fn apply(play: &mut Play<'_, Self>, command: BaseCommand<Self>) -> Result<(), Refusal<Self>> {
        play.send(command)
    }

    /// Answers each of the base game's events, secret ones too, once the command has been carried out.
    fn react(_play: &mut Play<'_, Self>, _event: <Self::Base as Game>::Event) {}

    /// Whether an event depends on something that was hidden, as a sonar's echo does. The checker then
    /// allows it to.
    fn reveals(_event: Self::Event) -> bool {
        false
    }

    /// Whether a move with this event may be taken back. Say so only if it shows nothing that was hidden.
    fn can_be_undone(_event: Self::Event) -> bool {
        false
    }

    /// The rule's state in words, to show under the board.
    fn describe(_view: &HouseView<'_, Self>) -> Option<String> {
        None
    }

    /// The place that a command aims at, so that a screen can offer it there.
    fn target(_command: Self::Command) -> Option<<Self::Base as Choose>::Place> {
        None
    }

    /// The one of these legal commands that the base game's bots should send now, if any. Without
    /// this they send none, unless nothing else is allowed.
    fn bot(
        _view: &HouseView<'_, Self>,
        _commands: &[Self::Command],
        _chance: &mut dyn Chance,
    ) -> Option<Self::Command> {
        None
    }

    /// A guess at another seat's secret, for a sampled world.
    fn guess(_view: &HouseView<'_, Self>, _seat: Seat, _chance: &mut dyn Chance) -> Self::Secret {
        Self::Secret::default()
    }

    /// Whether a sampled base game agrees with what the rule has told the viewer.
    fn fits(_view: &HouseView<'_, Self>, _world: &Self::Base) -> bool {
        true
    }

    /// For a learner: every command that the rule could ever allow under these rules. They become
    /// actions, after the base game's.
    fn actions(_view: &HouseView<'_, Self>) -> Vec<Self::Command> {
        Vec::new()
    }

    /// For a learner: the rule's state as so many values from -1 to 1, after the base game's observation.
    fn observation(_view: &HouseView<'_, Self>) -> Vec<f32> {
        Vec::new()
    }

    /// For property tests: the settings to try. The first is the simplest.
    fn settings_to_try() -> Vec<Self::Settings> {
        vec![Self::Settings::default()]
    }
}

/// What a viewer knows of a [`Variant`](super::Variant).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseView<'a, R: StatefulRule> {
    /// The base game's view.
    pub base: <R::Base as Game>::View<'a>,
    /// The rule's settings.
    pub settings: R::Settings,
    /// The rule's public state.
    pub state: R,
    /// The viewer's own secret. A spectator has the default.
    pub secret: R::Secret,
    pub(super) ended: Option<Outcome>,
    pub(super) may_act: bool,
}

impl<R: StatefulRule> GameView for HouseView<'_, R> {
    fn viewer(&self) -> Viewer {
        self.base.viewer()
    }

    fn status(&self) -> Status {
        self.ended.map_or(self.base.status(), Status::Over)
    }

    fn turn(&self) -> u32 {
        self.base.turn()
    }
}

/// A move that is being made under a [`StatefulRule`]: all that the rule may see and do.
pub struct Play<'a, R: StatefulRule> {
    /// The seat that sent the command.
    pub seat: Seat,
    /// The rule's settings.
    pub settings: &'a R::Settings,
    /// The rule's public state.
    pub state: &'a mut R,
    /// Each seat's secret, in seat order.
    pub secrets: &'a mut [R::Secret],
    /// The game's chance. Draw from nothing else, or records will not replay.
    pub chance: &'a mut dyn Chance,
    pub(super) base: &'a mut R::Base,
    pub(super) ended: &'a mut Option<Outcome>,
    pub(super) events: Vec<HouseEvent<R>>,
}

impl<R: StatefulRule> Play<'_, R> {
    /// The base game, with all its secrets.
    pub fn base(&self) -> &R::Base {
        self.base
    }

    /// Sends one of the base game's commands for the seat.
    ///
    /// # Errors
    ///
    /// If the base game refuses it.
    pub fn send(&mut self, command: BaseCommand<R>) -> Result<(), Refusal<R>> {
        let mut events = Vec::new();
        let sent = self
            .base
            .apply(self.seat, command, self.chance, &mut events);
        self.events.extend(events.into_iter().map(HouseEvent::Base));
        sent.map_err(HouseError::Base)
    }

    /// Changes the base game through its position, which is plain data. This gives no event, so
    /// [`tell`](Self::tell) one of your own.
    ///
    /// # Errors
    ///
    /// If the new position could not be played. The game is then as it was.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut <R::Base as Editable>::Position),
    ) -> Result<(), Refusal<R>>
    where
        R::Base: Editable,
    {
        self.base
            .edit(change)
            .map_err(|reason| HouseError::Forbidden(reason.into()))
    }

    /// Tells everyone an event.
    pub fn tell(&mut self, event: R::Event) {
        self.events.push(HouseEvent::Own(event, Audience::Everyone));
    }

    /// Tells one seat an event that the others must not hear.
    pub fn tell_only(&mut self, seat: Seat, event: R::Event) {
        self.events
            .push(HouseEvent::Own(event, Audience::Only(seat)));
    }

    /// Ends the game, unless it has ended already.
    pub fn end(&mut self, outcome: Outcome) {
        if self.ended.is_none() && !self.base.status().is_over() {
            *self.ended = Some(outcome);
            self.events.push(HouseEvent::Ended(outcome));
        }
    }
}

impl<R: StatefulRule> Debug for Play<'_, R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Play")
            .field("seat", &self.seat)
            .finish_non_exhaustive()
    }
}

/// An event of a [`Variant`](super::Variant). Its JSON is made as a [`HouseCommand`](super::HouseCommand)'s is.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum HouseEvent<R: StatefulRule> {
    /// One of the base game's.
    Base(<R::Base as Game>::Event),
    /// One of the rule's own, and who may see it.
    Own(R::Event, Audience),
    /// The rule has ended the game. In JSON it is `game_over`, with the `outcome`.
    Ended(Outcome),
}

// Deriving these would ask the rule's state to be `Copy` too.
impl<R: StatefulRule> Copy for HouseEvent<R> {}

impl<R: StatefulRule> Clone for HouseEvent<R> {
    fn clone(&self) -> Self {
        *self
    }
}
