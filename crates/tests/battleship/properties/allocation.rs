use battleship_core::classic::Classic;
use battleship_core::kit::strategies::{games, seats};
use battleship_core::laws::Lawful;
use battleship_core::shared_sea::SharedSea;
use battleship_core::{Discard, Seed};

use crate::support::properties::check;

fn assert_never_allocates<G: Lawful>() {
    check(
        60,
        (games::<G>(G::configs()), seats(), G::commands()),
        |(game, seat, stray)| {
            let record = game.record();
            let (mut chance, mut spare) = (record.seed().chance(), Seed::from(1).chance());
            let mut state = G::start(record.config(), &mut chance, &mut Discard);
            let mut events = Vec::with_capacity(game.events().len());
            let counted = allocation_counter::measure(|| {
                for made in record.moves() {
                    let _accepted_or_not =
                        state.clone().apply(seat, stray, &mut spare, &mut Discard);
                    state
                        .apply(made.seat(), made.command(), &mut chance, &mut events)
                        .unwrap();
                    std::hint::black_box(state.view(seat.into()));
                }
            });
            assert_eq!((counted.count_total, &state), (0, game.game()));
        },
    );
}

#[test]
fn applying_refusing_cloning_and_viewing_do_not_allocate() {
    assert_never_allocates::<Classic>();
    assert_never_allocates::<SharedSea>();
}
