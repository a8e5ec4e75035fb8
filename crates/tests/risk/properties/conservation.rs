//! Units, territories and cards come and go only as the events say, and kept counts are true.

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use risk_core::{Army, Board, Discard, Game, Map, Region, Seat, Territory, Viewer};

use crate::properties::support::{RuleSet, check, games};

/// The board as a front end keeps it, from the events alone.
struct Shadow(Vec<(Option<Seat>, Army)>);

impl Shadow {
    fn of(map: &Map, read: impl Fn(Territory) -> (Option<Seat>, Army)) -> Self {
        Self(map.territories().map(read).collect())
    }

    fn give(&mut self, territory: Territory, seat: Seat, units: Army) {
        let (owner, army) = &mut self.0[territory.index()];
        (*owner, *army) = (Some(seat), *army + units);
    }

    fn take(&mut self, territory: Territory, units: Army) {
        let army = &mut self.0[territory.index()].1;
        assert!(army.contains(units));
        *army = *army - units;
    }

    fn check_counts(
        &self,
        map: &Map,
        board: &Board,
        bonus: impl Fn(Region) -> i32,
    ) -> TestCaseResult {
        for seat in Seat::all(6) {
            let owns = |territory: &Territory| self.0[territory.index()].0 == Some(seat);
            let own: Vec<_> = map.territories().filter(owns).collect();
            let whole: Vec<_> = map
                .regions()
                .filter(|&r| map.territories_in(r).iter().all(owns))
                .collect();
            let units = own
                .iter()
                .map(|territory| self.0[territory.index()].1.total());
            prop_assert_eq!(board.unit_count(seat), units.sum::<u32>());
            prop_assert_eq!(board.territory_count(seat) as usize, own.len());
            prop_assert_eq!(board.territories(seat).collect::<Vec<_>>(), own);
            prop_assert_eq!(board.region_count(seat) as usize, whole.len());
            prop_assert_eq!(
                board.region_bonus(seat),
                whole.into_iter().map(&bonus).sum::<i32>()
            );
        }
        Ok(())
    }
}

/// Calls `step` with the state before each command, its events, and the state after it.
fn for_each_step<G: RuleSet>(step: impl Fn(&G, &[G::Event], &G) -> TestCaseResult) {
    check(48, games::<G>(), |played| {
        let mut chance = played.record().seed().chance();
        let mut game = G::start(played.record().config(), &mut chance, &mut Discard);
        for next in played.record().moves() {
            let (before, mut events) = (game.clone(), Vec::new());
            game.apply(next.seat(), next.command(), &mut chance, &mut events)
                .unwrap();
            step(&before, &events, &game)?;
        }
        Ok(())
    });
}

#[test]
fn in_missions_the_events_account_for_every_unit_and_territory() {
    use missions::Event::{Captured, Fought, Moved, Placed};
    let shadow = |game: &Missions| {
        let view = game.view(Viewer::Spectator);
        Shadow::of(view.map(), |territory| {
            (view.owner(territory), view.army(territory))
        })
    };
    for_each_step::<Missions>(|before, events, after| {
        let mut board = shadow(before);
        for &event in events {
            match event {
                Placed {
                    seat,
                    territory,
                    units,
                } => board.give(territory, seat, units),
                Captured {
                    seat, territory, ..
                } => board.give(territory, seat, Army::EMPTY),
                Moved {
                    seat,
                    from,
                    to,
                    units,
                } => {
                    board.take(from, units);
                    board.give(to, seat, units);
                }
                Fought {
                    from, to, round, ..
                } => {
                    board.take(from, round.attacker_losses());
                    board.take(to, round.defender_losses());
                }
                _ => {}
            }
        }
        prop_assert_eq!(&board.0, &shadow(after).0);
        prop_assert!(
            board
                .0
                .iter()
                .all(|(owner, army)| owner.is_some() != army.is_empty())
        );
        let view = after.view(Viewer::Spectator);
        board.check_counts(view.map(), view.board(), |region| {
            view.rules().region_bonus(region)
        })
    });
}

impl Shadow {
    fn of_view(view: &classic::View<'_>) -> Self {
        Self::of(view.map(), |at| {
            (view.owner(at), Army::soldiers(view.armies(at)))
        })
    }

    /// Armies belong to whoever holds the territory that they come to.
    fn add(&mut self, territory: Territory, armies: u32) {
        let army = &mut self.0[territory.index()].1;
        *army = *army + Army::soldiers(armies);
    }

    fn follow(&mut self, event: classic::Event) {
        use classic::Event::{
            Captured, CardBonusPlaced, Claimed, Fortified, Fought, MovedIn, Placed, SightLost,
            Sighted, TerritoryRevealed,
        };
        match event {
            Claimed { seat, territory } => self.give(territory, seat, Army::soldiers(1)),
            Placed {
                territory, armies, ..
            }
            | CardBonusPlaced {
                territory, armies, ..
            } => self.add(territory, armies),
            MovedIn {
                from, to, armies, ..
            }
            | Fortified {
                from, to, armies, ..
            } => {
                self.take(from, Army::soldiers(armies));
                self.add(to, armies);
            }
            Fought {
                from, to, round, ..
            } => {
                self.take(to, round.defender_losses());
                self.take(from, round.attacker_losses());
            }
            Captured {
                seat, territory, ..
            } => self.give(territory, seat, Army::EMPTY),
            Sighted {
                territory,
                owner,
                armies,
                ..
            }
            | TerritoryRevealed {
                territory,
                owner,
                armies,
            } => {
                self.0[territory.index()] = (Some(owner), Army::soldiers(armies));
            }
            SightLost { territory, .. } => self.0[territory.index()] = (None, Army::EMPTY),
            _ => {}
        }
    }
}

#[test]
fn in_classic_a_viewers_events_account_for_every_army_and_territory_that_it_sees() {
    for_each_step::<Classic>(|before, events, after| {
        let has_fog = after.rules().settings().fog;
        // Without fog, every viewer sees the same board.
        for viewer in Viewer::all(if has_fog { after.seat_count() } else { 0 }) {
            let (mut board, view) = (Shadow::of_view(&before.view(viewer)), after.view(viewer));
            let told = events
                .iter()
                .filter_map(|it| Classic::as_seen_by(it, viewer));
            told.for_each(|event| board.follow(event));
            prop_assert_eq!(&board.0, &Shadow::of_view(&view).0);
            board.check_counts(view.map(), view.board(), |region| view.map().bonus(region))?;
        }
        Ok(())
    });
}

#[test]
fn a_seats_own_events_account_for_its_hand() {
    for_each_step::<Classic>(|before, events, after| {
        for viewer in Seat::all(after.seat_count()) {
            let hand = |game: &Classic| {
                game.view(viewer.into())
                    .hand()
                    .unwrap()
                    .iter()
                    .collect::<Vec<_>>()
            };
            let mut held = hand(before);
            for event in events
                .iter()
                .filter(|event| Classic::audience(event).includes(viewer))
            {
                match *event {
                    classic::Event::CardReceived { card, .. } => held.push(card),
                    classic::Event::CardsTaken { loser, .. } if loser == viewer => held.clear(),
                    classic::Event::Traded { seat, cards, .. } if seat == viewer => {
                        for card in cards {
                            held.remove(held.iter().position(|&own| own == card).unwrap());
                        }
                    }
                    _ => {}
                }
            }
            held.sort_unstable();
            prop_assert_eq!(after.view(Viewer::Spectator).hand_size(viewer), held.len());
            prop_assert_eq!(hand(after), held);
        }
        Ok(())
    });
}
