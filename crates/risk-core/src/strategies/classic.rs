//! `proptest` strategies for configs, games and commands.

use proptest::prelude::*;
use proptest::sample::Index;
use tabletop_kit::config::Editable;
use tabletop_kit::laws::Lawful;
use tabletop_kit::strategies::settings;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};
use tabletop_kit::{Bot, Chance, Game, Seat, Status, Viewer};

use super::{counts, maps, mission_cards, seat_counts, territories};
use crate::classic::{
    Card, Classic, Command, Config, ConfigBuilder, Deal, Deck, Defence, Event, Goal, LostTarget,
    MissionDeck, Phase, Position, Symbol, View, bots,
};
use crate::{MIN_SEATS, Standing, Territory};

/// Valid configs: 2 to 6 seats, every setting, and mostly small maps.
pub fn configs() -> BoxedStrategy<Config> {
    let own = prop::collection::vec(mission_cards(), 6..14).prop_map(MissionDeck::from_iter);
    let missions = prop_oneof![1 => Just(MissionDeck::printed()), 2 => own];
    // A last round cuts a game short, and few starting armies its set-up, so most go without.
    let rarely = || prop::bool::weighted(0.25);
    let parts = (settings_on_maps(), missions, rarely(), rarely(), teams());
    let build = |(mut settings, missions, has_last_round, has_armies, teams): (
        ConfigBuilder,
        _,
        bool,
        bool,
        _,
    )| {
        settings.teams = teams;
        settings.missions = (settings.goal == Goal::Missions).then_some(missions);
        settings.last_round.take_if(|_| !has_last_round);
        settings.starting_armies.take_if(|_| !has_armies);
        made_to_agree(settings).build().ok()
    };
    parts.prop_filter_map("playable", build).boxed()
}

/// Any settings, with a map and a deck for it.
fn settings_on_maps() -> BoxedStrategy<ConfigBuilder> {
    let cards = prop::collection::vec((any::<Index>(), prop::sample::select(&Symbol::ALL)), 0..24);
    let wild = prop_oneof![7 => Just(Deck::default().wild_cards()), 1 => 0..9u32];
    let decks = (prop::option::weighted(0.2, cards), wild);
    let parts = (maps(), seat_counts(), settings::<ConfigBuilder>(), decks);
    let join = parts.prop_map(|(map, seats, settings, (cards, wild))| {
        let card = |(place, symbol): (Index, _)| {
            Card::new(Territory::at(place.index(map.territory_count())), symbol)
        };
        let deck: Option<Deck> = cards.map(|cards| cards.into_iter().map(card).collect());
        let deck = deck.unwrap_or_default().with_wild_cards(wild);
        settings.seats(seats).deck(deck).map(map)
    });
    join.boxed()
}

/// Now and then two or three teams of two, or two of three, seated in any order.
fn teams() -> impl Strategy<Value = Option<Vec<Vec<Seat>>>> {
    let shapes = prop::sample::select(&[(4, 2), (4, 2), (6, 2), (6, 3)]);
    let teams = shapes.prop_flat_map(|(seats, size)| {
        let order = Just(Vec::from_iter(Seat::all(seats))).prop_shuffle();
        order.prop_map(move |order| order.chunks(size).map(<[Seat]>::to_vec).collect())
    });
    prop::option::weighted(0.3, teams)
}

/// Mends the pairs of settings that make no sense. The map may still be too small.
fn made_to_agree(mut settings: ConfigBuilder) -> ConfigBuilder {
    settings.teams.take_if(|_| settings.goal == Goal::Missions);
    if let Some(teams) = &settings.teams {
        settings.seats = teams.concat().len();
    }
    if settings.fog {
        settings = settings
            .deal(Deal::All)
            .neutral(false)
            .defence(Defence::Most);
    }
    if settings.goal == Goal::Missions {
        settings.seats = settings.seats.max(MIN_SEATS + 1);
    } else {
        settings.lost_target = LostTarget::Fallback;
    }
    settings.neutral &= settings.seats <= MIN_SEATS + 1 && settings.goal != Goal::Missions;
    if settings.neutral {
        settings = settings.seats(MIN_SEATS).deal(Deal::All);
    }
    let team_size = settings.teams.as_ref().map_or(1, |teams| teams[0].len());
    let (others, half) = (
        (settings.seats - team_size) as u32,
        settings.map.territory_count() as u32 / 2,
    );
    let capitals = settings
        .capitals_to_take
        .filter(|_| settings.goal == Goal::Capitals);
    settings.capitals_to_take = capitals.map(|capitals| 1 + (capitals - 1) % others);
    settings.starting_armies = settings.starting_armies.map(|more| half + more);
    settings
}

/// Games on those [`configs`], each played legally to some point between its start and its end.
pub fn games() -> BoxedStrategy<Playthrough<Classic>> {
    games_on(configs())
}

/// The same, on configs of your own.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<Classic>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<Classic>> {
    Games::new().positions()
}

/// Arbitrary commands, mostly illegal.
pub fn commands() -> BoxedStrategy<Command> {
    let crossings = || (territories(), territories(), counts());
    let marked = (territories(), prop::sample::select(&Symbol::ALL));
    let cards = prop_oneof![
        4 => territories().prop_map(Card::Territory),
        1 => marked.prop_map(|(territory, symbol)| Card::new(territory, symbol)),
        1 => Just(Card::Wild),
    ];
    prop_oneof![
        2 => territories().prop_map(|territory| Command::Claim { territory }),
        4 => prop::array::uniform3(cards).prop_map(|cards| Command::Trade { cards }),
        5 => (territories(), counts()).prop_map(|(territory, armies)| Command::Place { territory, armies }),
        6 => crossings().prop_map(|(from, to, armies)| Command::Attack { from, to, armies }),
        2 => counts().prop_map(|armies| Command::MoveIn { armies }),
        6 => crossings().prop_map(|(from, to, armies)| Command::Fortify { from, to, armies }),
        2 => counts().prop_map(|dice| Command::Defend { dice }),
        1 => territories().prop_map(|territory| Command::ChooseCapital { territory }),
        1 => Just(Command::EndTurn),
        1 => Just(Command::Resign),
    ]
    .boxed()
}

impl Lawful for Classic {
    const LONG_GAME: usize = 3_000;

    fn configs() -> BoxedStrategy<Config> {
        configs()
    }

    fn commands() -> BoxedStrategy<Command> {
        commands()
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bots::rush()))
    }

    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Collector {
            rush: bots::rush(),
            has_seen_a_refill: false,
        }))
    }

    fn as_config(&self) -> Result<Config, String> {
        let config = Config::from(self.rules().clone());
        config
            .with_position(self.position())
            .map_err(|error| error.to_string())
    }

    fn expand(view: &View<'_>, command: Command) -> Option<Vec<Command>> {
        match command {
            Command::Place { territory, armies } => Some(vec![
                Command::Place {
                    territory,
                    armies: 1
                };
                armies as usize
            ]),
            Command::Trade { cards } => {
                let bonus = view.card_bonus_territory(cards);
                let mut ways = view.ways_to_trade(Card::in_order(cards));
                let cards = ways.find(|&way| view.card_bonus_territory(way) == bonus)?;
                Some(vec![Command::Trade { cards }])
            }
            _ => None,
        }
    }

    fn depends_on_secret(event: &Event) -> bool {
        matches!(
            event,
            Event::CardReceived { .. }
                | Event::GoalMet { .. }
                | Event::MissionRevealed { .. }
                | Event::CapitalRevealed { .. }
                | Event::Sighted { .. }
                | Event::TerritoryRevealed { .. }
                | Event::GoEnded { .. }
        )
    }

    /// Fog hides what these follow from.
    fn depends_on_secret_here(&self, event: &Event) -> bool {
        self.rules().settings().fog
            && matches!(
                event,
                Event::Eliminated { .. }
                    | Event::CardBonusPlaced { .. }
                    | Event::DeckRefilled { .. }
                    | Event::CardDrawn { .. }
            )
    }

    fn depends_on_sight(event: &Event) -> bool {
        matches!(event, Event::Sighted { .. } | Event::SightLost { .. })
    }

    /// Under fog the unseen territories swap owners and gain armies, and another team's turn has
    /// another past. It works sight out afresh, so that it shares no fault with the views.
    fn twin(&self, viewer: Viewer, chance: &mut dyn Chance) -> Option<Self> {
        if !self.rules().settings().fog || self.status().is_over() {
            return None;
        }
        let (map, mut twin) = (self.rules().map(), self.clone());
        let change = |position: &mut Position| {
            let board = &mut position.board;
            let is_in_team = |seat| {
                viewer
                    .seat()
                    .is_some_and(|own| own == seat || self.are_partners(own, seat))
            };
            let gives_sight = |seat| is_in_team(seat) && board.standings[seat] == Standing::Playing;
            let mut unseen = Vec::from_iter(map.territories());
            for (held, _) in board
                .territories
                .iter()
                .filter(|(_, it)| gives_sight(it.owner))
            {
                unseen.retain(|&it| it != held && !map.has_border(held, it));
            }
            for &territory in &unseen {
                let other = unseen[chance.below(unseen.len() as u32) as usize];
                let owners = (
                    board.territories[other].owner,
                    board.territories[territory].owner,
                );
                (
                    board.territories[territory].owner,
                    board.territories[other].owner,
                ) = owners;
                let armies = &mut board.territories[territory].units;
                *armies += (*armies).min(chance.below(2));
            }
            for seat in Seat::all(self.seat_count()).filter(|&seat| !gives_sight(seat)) {
                board.reserves[seat] += board.reserves[seat].min(1);
                position.has_had_card_bonus ^= board.status == Status::Turn(seat) && board.turn > 0;
            }
        };
        twin.edit(change).ok().map(|()| twin)
    }
}

/// On a large map it gives up waiting for the deck to run out, so that the game still ends.
const LAST_SLOW_TURN: u32 = 80;

/// Plays for cards until the deck has been refilled: it takes one territory a turn, and trades only
/// when it must. Then it is `rush`, but for holding its cards, so that the seats that it puts out
/// leave it more than a hand can hold.
struct Collector {
    rush: bots::Builtin,
    has_seen_a_refill: bool,
}

impl Bot<Classic> for Collector {
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let is_slow = !self.has_seen_a_refill && view.turn() <= LAST_SLOW_TURN;
        if is_slow && view.phase() == Phase::Attack && view.has_captured() {
            return Command::EndTurn;
        }
        match self.rush.choose(view, chance) {
            trade @ Command::Trade { .. } if !view.must_trade() => muster(view).unwrap_or(trade),
            command => command,
        }
    }

    fn observe(&mut self, event: &Event) {
        self.has_seen_a_refill |= matches!(event, Event::DeckRefilled { .. });
        self.rush.observe(event);
    }
}

/// Places the whole reserve on the largest stack that has an enemy beside it.
fn muster(view: &View<'_>) -> Option<Command> {
    let seat = view.seat_to_act()?;
    let is_foreign = |&territory: &Territory| view.owner(territory) != Some(seat);
    let is_front = |territory| view.map().neighbours(territory).iter().any(is_foreign);
    let own = view.board().territories(seat);
    let territory = own.max_by_key(|&it| (is_front(it), view.armies(it)))?;
    let armies = view.board().reserve(seat);
    (armies > 0).then_some(Command::Place { territory, armies })
}
