use battleship_core::Contact;
use battleship_core::classic::{Classic, DeployRule, FireRule};
use battleship_core::laws::{Checker, Lawful};
use battleship_core::shared_sea::SharedSea;

use crate::support::board;
use crate::support::properties::ten_ships;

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

#[test]
fn a_fleet_that_has_to_be_packed_obeys_the_laws() {
    let config = board("7x7", "5,4,3,3,2,2,2").contact(Contact::Forbidden);
    let checker = Checker::<Classic>::new().config(config.build().unwrap());
    assert!(checker.games(2).run().unwrap().commands() > 50);
}

#[test]
fn every_combination_of_settings_obeys_the_laws() {
    use FireRule::{Again, One, Salvo, Volley};
    for fire in [One, Again, Salvo, Volley] {
        for deploy in [DeployRule::InTurn, DeployRule::Together] {
            for contact in [Contact::Allowed, Contact::Forbidden] {
                for name_hits in [false, true] {
                    let config = board("6x5", "3,2,2").contact(contact).fire(fire);
                    let config = config.deploy(deploy).name_hits(name_hits).build().unwrap();
                    let tried = Checker::<Classic>::new()
                        .config(config)
                        .games(6)
                        .run()
                        .unwrap();
                    assert!(tried.finished() > 0 && tried.worlds() > 20, "{tried:?}");
                }
            }
        }
    }
}
