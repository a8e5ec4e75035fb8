use battleship_core::classic::Classic;
use battleship_core::laws::{Checker, Lawful};
use battleship_core::shared_sea::SharedSea;

use crate::support::ten_ships;

fn assert_lawful<G: Lawful>(checker: Checker<G>, games: u32) {
    let tried = checker.games(games).run().unwrap();
    let games = u64::from(games);
    assert!(
        tried.finished() > games / 4 && tried.set_up() > games / 10,
        "{tried:?}"
    );
    assert!(
        tried.refusals() > 100 * games && tried.worlds() > 5 * games,
        "{tried:?}"
    );
}

#[test]
fn the_shared_sea_obeys_the_laws() {
    assert_lawful(Checker::<SharedSea>::new(), 64);
}

#[test]
fn classic_obeys_the_laws() {
    assert_lawful(Checker::<Classic>::new(), 128);
}

#[test]
fn the_crowded_fleet_of_ten_obeys_the_laws() {
    let tried = Checker::<Classic>::new()
        .config(ten_ships().build().unwrap())
        .games(3)
        .run()
        .unwrap();
    assert!(tried.commands() > 100, "{tried:?}");
}
