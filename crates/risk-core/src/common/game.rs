//! The part of `Game` that is the same in both rule sets.

/// The items of a `Game` that has a `state` with `rules` and a `board`, and a `deal` that starts it.
macro_rules! game_items {
    () => {
        type Config = Config;
        type Command = Command;
        type Event = Event;
        type Error = Error;
        type View<'a> = View<'a>;

        const RESIGN: Command = Command::Resign;

        fn start<C: Chance + ?Sized>(
            config: &Config,
            chance: &mut C,
            events: &mut impl Extend<Event>,
        ) -> Self {
            match config.start() {
                Some(game) => game.clone(),
                None => Self::deal(config.rules(), chance, events),
            }
        }

        #[inline]
        fn status(&self) -> tabletop_kit::Status {
            self.state.board.status()
        }

        #[inline]
        fn seat_count(&self) -> usize {
            self.state.rules.seat_count()
        }

        #[inline]
        fn turn(&self) -> u32 {
            self.state.board.turn()
        }

        fn owned_view(view: View<'_>) -> View<'static> {
            view.into_owned()
        }

        fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
            view.list_commands(out);
        }

        fn unshared(config: &Config) -> Config {
            config.unshared()
        }
    };
}
pub(crate) use game_items;
