//! The bots in teams and under fog.

use risk_core::classic::{Classic, Command, Config, ConfigBuilder, Phase, Position, View, bots};
use risk_core::{
    Batch, Bot, Chance, Engine, Game, Limits, Roster, SampleWorld, Seat, Standing, Summary, Viewer,
};

use crate::bots::table::{row, territories, turn};
use crate::support::{FOUR, ONE, THREE, TWO};

fn pairs() -> ConfigBuilder {
    Config::builder()
        .seats(4)
        .teams([[ONE, THREE], [TWO, FOUR]])
}

fn batch(settings: ConfigBuilder) -> Batch<Classic> {
    Batch::new(settings.build().unwrap(), 2024).limits(Limits::default().with_turns(1000))
}

fn paired(settings: ConfigBuilder, names: [&str; 4], deals: u64) -> Summary {
    let bots = || names.map(|name| Classic::bot(name).unwrap());
    batch(settings).paired(true).run(0..deals, bots).unwrap()
}

/// A planner that is shown the same game without its teams.
struct Loner {
    planner: bots::Builtin,
    without_teams: Config,
    /// Whether it always knows that its partner is neither a threat nor a target. If not, it is told
    /// so only to make it choose again when it would attack the partner.
    trusts: bool,
}

impl Loner {
    fn choose_at(&mut self, position: Position, seat: Seat, chance: &mut dyn Chance) -> Command {
        let engine = Engine::<Classic>::new(self.without_teams.with_position(position).unwrap(), 0);
        self.planner.choose(&engine.view(seat), chance)
    }
}

impl Bot<Classic> for Loner {
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let (seat, board) = (view.viewer().seat().unwrap(), view.board());
        let mut position = Classic::sample_world(view, chance).unwrap().position();
        if !self.trusts {
            match self.choose_at(position.clone(), seat, chance) {
                Command::Attack { to, .. } if board.is_friendly(seat, to) => {}
                command => return command,
            }
        }
        // A side that has resigned attacks nobody, and so many armies are not worth attacking.
        for partner in board.partners(seat).filter(|&it| board.is_in_play(it)) {
            position = position.hold_all(partner, board.territories(partner), 10_000);
            position = position
                .standing(partner, Standing::Resigned)
                .reserve(partner, 0);
        }
        self.choose_at(position, seat, chance)
    }
}

/// The wins of two planners against two loners, with each deal played from both sides.
fn wins_against_loners(deals: u64, trusts: bool) -> u64 {
    let without_teams = Config::builder().seats(4).build().unwrap();
    let wins_from = |side: usize| {
        let bot = |index: usize| -> Box<dyn Bot<Classic>> {
            let (planner, without_teams) = (bots::planner(), without_teams.clone());
            match index % 2 == side {
                true => Box::new(planner),
                false => Box::new(Loner {
                    planner,
                    without_teams,
                    trusts,
                }),
            }
        };
        let summary = batch(pairs())
            .run(0..deals, || [0, 1, 2, 3].map(bot))
            .unwrap();
        assert_eq!(summary.unfinished(), 0);
        summary.wins()[side]
    };
    wins_from(0) + wins_from(1)
}

const AGAINST_RUSH: [&str; 4] = ["planner", "rush", "rush", "rush"];

#[test]
fn a_team_of_planners_wins_11_of_16_games_against_two_that_play_alone() {
    assert!(wins_against_loners(8, false) >= 11);
}

#[test]
fn under_fog_the_planner_wins_12_of_16_games_against_three_rush_bots() {
    assert!(paired(Config::builder().seats(4).fog(true), AGAINST_RUSH, 4).wins()[0] >= 12);
}

#[test]
fn games_in_teams_and_under_fog_end() {
    for settings in [
        pairs(),
        pairs().fog(true),
        Config::builder().seats(4).fog(true),
    ] {
        assert_eq!(paired(settings.clone(), ["rush"; 4], 10).unfinished(), 0);
        let planners = batch(settings).run(0..2, || [(); 4].map(|()| bots::planner()));
        assert_eq!(planners.unwrap().unfinished(), 0);
    }
}

#[test]
fn a_seat_that_its_partner_walls_in_sends_its_armies_to_the_partners_front() {
    let [home, front, near, far] = territories();
    let position = Position::new().hold(ONE, home, 9).hold(THREE, front, 1);
    let position = position.hold(TWO, near, 8).hold(FOUR, far, 8);
    let config = pairs().map(row(4)).build().unwrap();
    let config = config
        .with_position(position.phase(Phase::Trade).reserve(ONE, 3))
        .unwrap();
    for bot in [bots::rush(), bots::planner()] {
        let (_, game) = turn::<Classic>(&config, bot);
        assert_eq!(game.view(Viewer::Spectator).armies(front), 12);
    }
}

/// The figures of the manual's page on the bots.
#[test]
#[ignore = "it plays 1,600 games of planners"]
fn the_planner_wins_60_games_of_100_in_a_team_and_under_fog() {
    let fog = Config::builder().seats(4).fog(true);
    let two_pairs = ["planner", "rush", "planner", "rush"];
    let in_fog = batch(pairs().fog(true))
        .rotate(true)
        .run(0..400, || two_pairs.map(|name| Classic::bot(name).unwrap()));
    for (games, wins) in [
        (
            "in a team, against two that play alone",
            wins_against_loners(200, false),
        ),
        (
            "in a team, against two that trust each other",
            wins_against_loners(200, true),
        ),
        (
            "under fog, against three `rush`",
            paired(fog, AGAINST_RUSH, 100).wins()[0],
        ),
        (
            "in a team under fog, against two `rush`",
            in_fog.unwrap().wins()[0],
        ),
    ] {
        println!("{wins} of 400 {games}");
        assert!(wins >= 240, "{games}");
    }
}
