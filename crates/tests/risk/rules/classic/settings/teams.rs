//! Teams.

use risk_core::classic::{
    Card, Classic, ConfigBuilder, Event, Fortifying, Goal, Phase, Position, bots,
};
use risk_core::learn::{Environment, Episode};
use risk_core::{
    Batch, ConfigError, Error, Game, MAX_UNITS, Outcome, PositionError, RiskView, Seat, Seed,
    Standing, Status, Viewer, chance,
};

use super::{board, builder, check_kept, fault, opened, table};
use crate::support::{Edit, FOUR, ONE, THREE, TWO, nth, won_by};

/// Seats 1 and 3 against seats 2 and 4.
pub(super) fn pairs() -> ConfigBuilder {
    builder(4).teams([[ONE, THREE], [TWO, FOUR]])
}

fn apart() -> Position {
    board([(1, 5), (3, 1), (1, 5), (2, 1), (4, 1), (3, 2)])
}

#[test]
fn teams_are_of_equal_size_have_every_seat_once_and_suit_the_other_settings() {
    let refusal = |seats, teams: &[&[u8]]| {
        let teams = teams
            .iter()
            .map(|team| team.iter().map(|&it| Seat::new(it).unwrap()));
        builder(seats).teams(teams).build().unwrap_err()
    };
    for teams in [&[][..], &[&[1, 2, 3, 4][..]], &[&[1], &[2, 3, 4]]] {
        assert_eq!(refusal(4, teams), ConfigError::TeamSizes);
    }
    let listed = |seat, times| ConfigError::NotInOneTeam { seat, times };
    assert_eq!(refusal(4, &[&[1, 2], &[2, 4]]), listed(TWO, 2));
    assert_eq!(refusal(4, &[&[], &[]]), listed(ONE, 0));
    assert_eq!(refusal(5, &[&[1, 3], &[2, 4]]), listed(Seat::FIFTH, 0));
    assert_eq!(
        refusal(2, &[&[1, 3], &[2, 4]]),
        ConfigError::TeamSeat {
            seat: THREE,
            seats: 2
        }
    );
    assert_eq!(
        pairs().goal(Goal::Missions).build(),
        Err(ConfigError::TeamsWithMissions)
    );
    let alone = builder(2).teams([[ONE], [TWO]]);
    assert_eq!(
        alone.neutral(true).build(),
        Err(ConfigError::TeamsWithNeutral)
    );
    assert_eq!(
        pairs().goal(Goal::Capitals).capitals_to_take(3).build(),
        Err(ConfigError::CapitalsToTake {
            capitals: 3,
            most: 2
        })
    );
}

#[test]
fn a_partner_cannot_be_attacked_until_it_resigns() {
    let (mut table, attack) = (table(pairs(), apart()), r#"attack "1" from "0" with 1"#);
    assert_eq!(
        table.refusal(attack),
        Error::PartnersTerritory { territory: nth(1) }
    );
    assert!(!table.listed().contains(&attack.into()));
    table.resign(THREE);
    assert!(table.listed().contains(&attack.into()));
    assert!(!table.game.are_partners(ONE, THREE));
    assert_eq!(
        table.refusal(r#"fortify "1" from "0" with 1"#),
        Error::NotYours { territory: nth(1) }
    );
    table.tell(attack, &[6, 1]);
    assert_eq!(table.view().owner(nth(1)), Some(ONE));
}

#[test]
fn a_view_tells_its_viewers_partner_from_itself_and_its_rivals() {
    let table = table(pairs(), apart());
    let partners = |viewer| {
        let view = table.game.view(viewer);
        Vec::from_iter(Seat::all(4).filter(|&seat| view.is_partner(seat)))
    };
    assert_eq!(partners(ONE.into()), [THREE]);
    assert_eq!(partners(FOUR.into()), [TWO]);
    assert_eq!(partners(Viewer::Spectator), []);
}

#[test]
fn armies_placed_on_a_partners_territory_or_moved_there_become_the_partners() {
    let position = apart().phase(Phase::Trade).reserve(ONE, 3);
    let mut table = table(pairs().fortifying(Fortifying::Chain), position);
    assert!(table.listed().contains(&r#"place 1 on "5""#.into()));
    assert_eq!(
        table.refusal(r#"place 1 on "3""#),
        Error::NotYours { territory: nth(3) }
    );
    table.tell(r#"place 3 on "5""#, &[]);
    assert_eq!(
        table.refusal(r#"fortify "2" from "5" with 1"#),
        Error::NotYours { territory: nth(5) }
    );
    // A chain passes through a partner's territory, and not through a rival's.
    assert!(
        table
            .listed()
            .contains(&r#"fortify "2" from "0" with 4"#.into())
    );
    assert_eq!(
        table.refusal(r#"fortify "5" from "0" with 1"#),
        Error::NoChain {
            from: nth(0),
            to: nth(5)
        }
    );
    table.tell(r#"fortify "1" from "0" with 4"#, &[]);
    let view = table.view();
    assert_eq!(table.armies(), [1, 5, 5, 1, 1, 5]);
    assert_eq!(
        [ONE, THREE].map(|seat| view.board().unit_count(seat)),
        [6, 10]
    );
}

#[test]
fn starting_armies_go_on_a_seats_own_territories() {
    let table = opened(pairs());
    assert_eq!(table.view().owner(nth(2)), Some(THREE));
    assert_eq!(
        table.refusal(r#"place 1 on "2""#),
        Error::NotYours { territory: nth(2) }
    );
    assert_eq!(table.listed(), [r#"place 1 on "0""#, r#"place 1 on "4""#]);
}

#[test]
fn a_partner_takes_no_more_armies_than_fit_under_its_cap() {
    let position = apart().hold(THREE, nth(5), MAX_UNITS - 3);
    let mut table = table(pairs(), position.phase(Phase::Trade).reserve(ONE, 3));
    table.tell(r#"place 3 on "1""#, &[]);
    table.tell(r#"fortify "1" from "0" with 4"#, &[]);
    assert_eq!(table.armies()[..2], [5, 3]);
    assert_eq!(table.view().board().unit_count(THREE), MAX_UNITS);
}

#[test]
fn partners_see_each_others_cards_and_nobody_else_does() {
    let position = apart()
        .hand(ONE, [Card::Wild])
        .with(|it| it.has_captured = true);
    let mut table = table(pairs(), position);
    let events = table.roll("end", &[1]);
    let card = Card::Territory(nth(0));
    for viewer in Viewer::all(4) {
        let is_told = [ONE.into(), THREE.into()].contains(&viewer);
        let mut told = events
            .iter()
            .filter_map(|it| Classic::as_seen_by(it, viewer));
        assert_eq!(
            told.any(|it| it == Event::CardReceived { seat: ONE, card }),
            is_told
        );
        let view = table.game.view(viewer);
        let hand = view.hand_of(ONE).map(|hand| Vec::from_iter(hand.iter()));
        assert_eq!(hand, is_told.then(|| vec![card, Card::Wild]));
    }
    table.resign(THREE);
    assert_eq!(table.seen_by(THREE).hand_of(ONE), None);
    assert_eq!(table.seen_by(ONE).hand_of(THREE), None);
}

#[test]
fn a_team_wins_when_no_other_is_in_play_and_a_seat_that_was_put_out_shares_the_win() {
    let position = board([(1, 1), (1, 1), (1, 5), (2, 1), (4, 1), (4, 1)]);
    let mut table = table(
        pairs(),
        position.standing(THREE, Standing::Eliminated { by: TWO }),
    );
    table.tell(r#"attack "3" from "2" with 3"#, &[6, 6, 6, 1]);
    assert_eq!(table.status(), Status::Turn(ONE));
    assert!(Seat::all(4).all(|seat| !table.game.has_lost(seat)));
    table.resign(FOUR);
    check_kept(&table);
    assert_eq!(table.status(), won_by(ONE));
    assert!(table.game.are_partners(THREE, ONE) && table.game.has_lost(TWO));
    assert!(!table.game.are_partners(ONE, ONE));
}

#[test]
fn a_seat_that_resigned_shares_no_win_even_once_it_is_eliminated() {
    let mut table = table(
        pairs(),
        board([(1, 5), (3, 1), (1, 5), (2, 1), (4, 1), (4, 1)]),
    );
    table.resign(THREE);
    table.tell(r#"attack "1" from "0" with 1"#, &[6, 1]);
    assert_eq!(table.game.position().left_team, [THREE]);
    assert!(table.game.has_lost(THREE) && !table.game.are_partners(THREE, ONE));
    let playing = apart().with(|it| it.left_team = vec![THREE]);
    assert_eq!(
        fault(pairs(), playing),
        PositionError::LeftTeam { seat: THREE }
    );
}

#[test]
fn after_a_last_round_partners_holdings_count_together() {
    let end = |garrisons| {
        let mut table = table(pairs().last_round(1), board(garrisons).to_play(FOUR));
        table.tell("end", &[]);
        table.status()
    };
    assert_eq!(
        end([(1, 1), (1, 1), (3, 1), (3, 1), (2, 9), (4, 9)]),
        won_by(ONE)
    );
    assert_eq!(
        end([(1, 1), (1, 1), (3, 5), (2, 2), (2, 2), (4, 4)]),
        won_by(TWO)
    );
    assert_eq!(
        end([(1, 1), (1, 1), (3, 5), (2, 2), (2, 2), (4, 3)]),
        Status::Over(Outcome::Draw)
    );
}

/// Seat 1 can take the capital of seat 2, which is territory 3.
fn with_capitals(garrisons: [(u8, u32); 6]) -> Position {
    let capitals = [(ONE, 0), (THREE, 1), (TWO, 3), (FOUR, 5)].into_iter();
    capitals.fold(board(garrisons), |position, (seat, index)| {
        position.capital(seat, nth(index))
    })
}

#[test]
fn a_team_wins_by_its_own_capitals_and_those_of_other_teams_whichever_partner_holds_them() {
    let after_the_capture = |settings: ConfigBuilder, garrisons| {
        let mut table = table(settings.goal(Goal::Capitals), with_capitals(garrisons));
        table.tell(r#"attack "3" from "2" with 3"#, &[6, 6, 6, 1]);
        table
    };
    let is_won = |settings, garrisons| after_the_capture(settings, garrisons).status().is_over();
    assert!(is_won(
        pairs(),
        [(1, 1), (3, 1), (1, 5), (2, 1), (4, 1), (3, 1)]
    ));
    let one_short = [(1, 1), (3, 1), (1, 5), (2, 1), (2, 1), (4, 1)];
    assert!(!is_won(pairs(), one_short) && is_won(pairs().capitals_to_take(1), one_short));

    let partners_lost = [(1, 1), (4, 1), (1, 5), (2, 1), (2, 1), (3, 1)];
    let mut table = after_the_capture(pairs(), partners_lost);
    assert_eq!(table.status(), Status::Turn(ONE));
    table.tell("move-in 3", &[]);
    // Its holdings leave with the seat, and so seat 4's capital is lacking in its place.
    table.resign(THREE);
    assert_eq!(table.status(), Status::Turn(ONE));
    let mut table = after_the_capture(pairs().capitals_to_take(1), partners_lost);
    table.resign(THREE);
    check_kept(&table);
    assert_eq!(table.status(), won_by(ONE));
}

#[test]
fn a_batch_counts_a_teams_win_for_each_of_its_seats() {
    let batch = Batch::<Classic>::new(pairs().build().unwrap(), 1);
    let summary = batch.run(0..40, || [(); 4].map(|()| bots::rush())).unwrap();
    let &[one, two, three, four] = summary.wins() else {
        panic!("four seats")
    };
    assert_eq!((summary.games(), one + two), (40, 40));
    assert!(
        one == three && two == four && one.min(two) > 0,
        "{summary:?}"
    );
}

#[test]
fn each_winner_is_rewarded_with_1_and_the_others_share_minus_1() {
    let position = board([(1, 50), (1, 50), (1, 50), (1, 50), (2, 1), (4, 1)]);
    let position = position.standing(THREE, Standing::Eliminated { by: TWO });
    let config = pairs()
        .last_round(2)
        .build()
        .unwrap()
        .with_position(position)
        .unwrap();
    let mut games = Environment::<Classic>::builder(config, 1)
        .games(1)
        .build()
        .unwrap();
    let mut observation = vec![0.0; games.observation_len()];
    let (mut mask, mut episode) = (vec![false; games.action_count()], [Episode::Running]);
    let (mut totals, mut rewards, mut chance) = ([0.0; 4], [0.0; 4], Seed::from(1).chance());
    while episode == [Episode::Running] {
        games.observe(&mut observation, &mut mask).unwrap();
        let allowed = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
        let action = *chance::pick(&allowed, &mut chance).unwrap();
        games.step(&[action], &mut rewards, &mut episode).unwrap();
        (0..4).for_each(|seat| totals[seat] += rewards[seat]);
    }
    assert_eq!(totals, [1.0, -0.5, 1.0, -0.5]);
}

#[test]
fn a_seat_that_resigns_gets_the_same_reward_as_any_loser() {
    let games = Environment::<Classic>::builder(pairs().build().unwrap(), 1);
    let mut games = games.games(1).masked_resigns(true).build().unwrap();
    let mut observation = vec![0.0; games.observation_len()];
    let (mut mask, mut episode) = (vec![false; games.action_count()], [Episode::Running]);
    let mut rewards = [0.0; 4];
    for expected in [
        [-0.5, 0.0, 0.0, 0.0],
        [0.0, -0.5, 0.0, 0.0],
        [0.0, 0.0, -0.5, 1.0],
    ] {
        games.observe(&mut observation, &mut mask).unwrap();
        let masked = mask.iter().position(|&is_allowed| !is_allowed).unwrap();
        games.step(&[masked], &mut rewards, &mut episode).unwrap();
        assert_eq!(rewards, expected);
    }
}
