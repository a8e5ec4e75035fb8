//! Seats, maps, and a game that is played by text and scripted dice.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use risk_core::{
    Discard, Error, Map, Notation, Outcome, Script, Seat, Show, Status, Territory, Viewer,
};

pub(crate) const ONE: Seat = Seat::FIRST;
pub(crate) const TWO: Seat = Seat::SECOND;
pub(crate) const THREE: Seat = Seat::THIRD;
pub(crate) const FOUR: Seat = Seat::FOURTH;
/// A seat that no game has.
pub(crate) const STRANGER: Seat = Seat::new(7).unwrap();
/// The first territory that the classic map does not have.
pub(crate) const NOWHERE: Territory = Territory::from_index(42).unwrap();

pub(crate) static WORLD: LazyLock<Map> = LazyLock::new(Map::classic);

pub(crate) fn at(name: &str) -> Territory {
    WORLD.territory(name).unwrap()
}

pub(crate) fn regions(names: &[&str]) -> Vec<Territory> {
    let members = |name: &&str| WORLD.territories_in(WORLD.region(name).unwrap()).to_vec();
    names.iter().flat_map(members).collect()
}

pub(crate) fn nth(index: usize) -> Territory {
    Territory::from_index(index).unwrap()
}

/// Territories called `0`, `1` and so on in a row, in regions of these sizes that each give 2.
pub(crate) fn row(sizes: &[usize]) -> Map {
    let mut map = Map::builder();
    let mut count = 0;
    for (region, &size) in sizes.iter().enumerate() {
        map = map.region(format!("R{region}"), 2);
        for _ in 0..size {
            map = map.territory(count.to_string(), format!("R{region}"));
            if count > 0 {
                map = map.border((count - 1).to_string(), count.to_string());
            }
            count += 1;
        }
    }
    map.build().unwrap()
}

/// Territories called `0` to `3`. The first two border each other, and from there on the way is one-way.
pub(crate) fn slope() -> Map {
    let map = Map::builder().region("R", 0);
    let map = ["0", "1", "2", "3"]
        .into_iter()
        .fold(map, |map, name| map.territory(name, "R"));
    map.border("0", "1")
        .one_way_border("1", "2")
        .one_way_border("2", "3")
        .build()
        .unwrap()
}

pub(crate) fn won_by(seat: Seat) -> Status {
    Status::Over(Outcome::Win(seat))
}

pub(crate) fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Sets a position's fields in the middle of a chain of its methods.
pub(crate) trait Edit: Sized {
    fn with(mut self, edit: impl FnOnce(&mut Self)) -> Self {
        edit(&mut self);
        self
    }
}

impl Edit for risk_core::classic::Position {}
impl Edit for risk_core::missions::Position {}

pub(crate) struct Scripted<G: Notation> {
    pub(crate) game: G,
    config: G::Config,
}

impl<G: Notation<Error = Error>> Scripted<G> {
    /// Starts from a set-up position, which draws nothing.
    pub(crate) fn new(config: G::Config) -> Self {
        let mut script = Script::new([]);
        let (game, events) = script.start(&config).unwrap();
        assert_eq!(events, []);
        Self { game, config }
    }

    /// Starts with every draw 0, so that territories are dealt in map order.
    pub(crate) fn unshuffled(config: G::Config) -> Self {
        let game = G::start(
            &config,
            &mut risk_core::chance::from_fn(|_| 0),
            &mut Discard,
        );
        Self { game, config }
    }

    pub(crate) fn view(&self) -> G::View<'_> {
        self.game.view(Viewer::Spectator)
    }

    pub(crate) fn seen_by(&self, seat: Seat) -> G::View<'_> {
        self.game.view(seat.into())
    }

    pub(crate) fn status(&self) -> Status {
        self.game.status()
    }

    fn parse(&self, text: &str) -> G::Command {
        G::parse_command(G::rules_of(&self.config), text).unwrap()
    }

    /// Plays a command that draws nothing, for the seat whose turn it is.
    #[track_caller]
    pub(crate) fn play(&mut self, text: &str) -> Vec<G::Event> {
        self.roll(text, &[])
    }

    /// Plays a command that draws exactly these faces, which count from 1.
    #[track_caller]
    pub(crate) fn roll(&mut self, text: &str, faces: &[u32]) -> Vec<G::Event> {
        self.send(self.status().seat().unwrap(), self.parse(text), faces)
    }

    #[track_caller]
    pub(crate) fn resign(&mut self, seat: Seat) -> Vec<G::Event> {
        self.send(seat, G::RESIGN, &[])
    }

    #[track_caller]
    fn send(&mut self, seat: Seat, command: G::Command, faces: &[u32]) -> Vec<G::Event> {
        let mut script = Script::dice(faces.iter().copied());
        let events = script.apply(&mut self.game, seat, command).unwrap();
        script.finish().unwrap();
        events
    }

    /// Why a command from the seat whose turn it is gets refused.
    #[track_caller]
    pub(crate) fn refusal(&self, text: &str) -> Error {
        self.refusal_of(self.status().seat().unwrap(), self.parse(text))
    }

    /// Also checks that the refusal changes, reports and draws nothing.
    #[track_caller]
    pub(crate) fn refusal_of(&self, seat: Seat, command: G::Command) -> Error {
        let (mut game, mut script, mut events) = (self.game.clone(), Script::new([]), Vec::new());
        let error = game
            .apply(seat, command, &mut script, &mut events)
            .unwrap_err();
        assert_eq!(
            (&game, events, script.finish()),
            (&self.game, vec![], Ok(()))
        );
        error
    }

    /// The legal commands of a seat, in their notation.
    pub(crate) fn listed_for(&self, seat: Seat) -> Vec<String> {
        let mut commands = Vec::new();
        G::legal_commands(&self.seen_by(seat), &mut commands);
        commands
            .iter()
            .map(|command| command.show(G::rules_of(&self.config)).to_string())
            .collect()
    }

    pub(crate) fn listed(&self) -> Vec<String> {
        self.listed_for(self.status().seat().unwrap())
    }
}
