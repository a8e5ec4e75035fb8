use proptest::strategy::BoxedStrategy;

use crate::{Bot, Chance, Notation, SampleWorld, Viewer};

/// What the [`Checker`](crate::laws::Checker) and the [`strategies`](crate::strategies) need to know of a game.
pub trait Lawful: Notation + SampleWorld {
    /// The most commands in a generated game. Make it a few times the length of a usual one, so
    /// that most generated games end.
    const LONG_GAME: usize = 500;

    /// Tests of one move's events, each for something that few games have by luck alone, such as a
    /// draw. For each, a share of the generated games is played afresh until it comes up, within a
    /// budget of a few thousand commands.
    #[expect(
        clippy::type_complexity,
        reason = "an alias would hide how simple a test is"
    )]
    const RARE: &'static [fn(&[Self::Event]) -> bool] = &[];

    /// Valid configs of every kind.
    fn configs() -> BoxedStrategy<Self::Config>;

    /// Arbitrary commands, mostly illegal, with extreme values among them.
    fn commands() -> BoxedStrategy<Self::Command>;

    /// A config that starts from this game's position, drawing nothing.
    ///
    /// # Errors
    ///
    /// The reason, if the position is not valid. This is how the checker tells a valid game.
    fn as_config(&self) -> Result<Self::Config, String>;

    /// A bot that brings generated games to an end, if picking among the legal commands does not.
    fn guide() -> Option<Box<dyn Bot<Self>>> {
        None
    }

    /// A bot that draws a game out before it ends it, so that what only long games have comes up.
    /// Half of the generated games follow it in place of the [`guide`](Self::guide).
    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        None
    }

    /// If `command` is a bulk form, the run of listed commands that it stands for. It is asked only
    /// of a command that was accepted from the viewer and is not listed.
    fn expand(_view: &Self::View<'_>, _command: Self::Command) -> Option<Vec<Self::Command>> {
        None
    }

    /// Whether the rules make this event depend on a secret, as a shot's answer does. Such an
    /// event may still tell a viewer only what its view then holds.
    fn depends_on_secret(_event: &Self::Event) -> bool {
        false
    }

    /// The same for an event that does so only under this game's settings, such as fog of war.
    fn depends_on_secret_here(&self, _event: &Self::Event) -> bool {
        false
    }

    /// Whether this event comes of a limit on sight, such as fog of war: something was seen in part,
    /// or has gone out of sight. A viewer may then be told more than its view goes on to hold.
    fn depends_on_sight(_event: &Self::Event) -> bool {
        false
    }

    /// A game that differs from this one only in what the rules keep from `viewer`. Make it without
    /// using a view: it then catches a view that holds too much, which a sampled world would copy.
    fn twin(&self, _viewer: Viewer, _chance: &mut dyn Chance) -> Option<Self> {
        None
    }

    /// What `viewer` must not know now, such as the others' dice, as a [hash](crate::search::key_of).
    /// A start or a move that makes or changes it must look the same to that viewer however it comes
    /// out. Without this, a secret that both the views and the events give away passes for public.
    fn secret(&self, _viewer: Viewer) -> Option<u64> {
        None
    }

    /// As [`Game::kind`](crate::Game::kind), for an event. The checker looks harder at rare kinds.
    fn event_kind(event: &Self::Event) -> u64 {
        crate::search::key_of(std::mem::discriminant(event))
    }
}
