//! Who may act, and with which commands: law 3, and the list's share of law 1.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::probe::Probe;
use super::violation::{Checked, require, who};
use crate::listing::Listing;
use crate::testing::lawful::Lawful;
use crate::testing::step::Step;
use crate::{GameView, Outcome, Seat, Status, Viewer};

impl<G: Lawful> Probe<'_, G> {
    pub(super) fn check_status(&self, game: &G) -> Checked {
        let (seats, status) = (game.seat_count(), game.status());
        require!(
            seats == 2 || !G::ALWAYS_TWO_SEATS,
            Turns,
            "the game claims `ALWAYS_TWO_SEATS`, but has {seats}"
        );
        if let Status::Turn(seat) | Status::Over(Outcome::Win(seat)) = status {
            require!(
                seat.index() < seats,
                Turns,
                "the status names seat {seat}, in a game of {seats} seats"
            );
        }
        for seat in Seat::all(seats + 1) {
            let is_right = match status.seat() {
                Some(awaited) if awaited == seat => game.may_act(seat),
                Some(_) if seat.index() < seats => true,
                _ => !game.may_act(seat),
            };
            require!(
                is_right,
                Turns,
                "`may_act` is wrong about seat {seat} at {}",
                moment(status)
            );
            require!(
                !(game.may_act(seat) && game.has_lost(seat)),
                Turns,
                "seat {seat} has lost, but may act at {}",
                moment(status)
            );
        }
        Ok(())
    }

    /// Checks that an accepted command was one that its seat could send, and where it leaves play.
    pub(super) fn check_turn_taken(&self, step: &Step<G>) -> Checked {
        let (before, after, seat) = (step.before(), step.after(), step.seat());
        let sent = || step.name();
        require!(
            !before.status().is_over(),
            Turns,
            "a finished game accepted {}",
            sent()
        );
        if step.command() == G::RESIGN {
            require!(
                seat.index() < before.seat_count(),
                Turns,
                "{} was accepted, but the game has no such seat",
                sent()
            );
            require!(
                !after.may_act(seat) && after.status() != Status::Over(Outcome::Win(seat)),
                Turns,
                "{} leads to {}",
                sent(),
                moment(after.status())
            );
        } else {
            require!(
                before.may_act(seat),
                Turns,
                "{} was accepted at {}",
                sent(),
                moment(before.status())
            );
        }
        require!(
            after.seat_count() == before.seat_count(),
            Turns,
            "{} changes the number of seats",
            sent()
        );
        require!(
            after.turn() >= before.turn(),
            Turns,
            "{} goes back from turn {} to turn {}",
            sent(),
            before.turn(),
            after.turn()
        );
        self.check_status(after)
    }

    /// Checks every viewer's view and list, and keeps the lists for the rest of the stop.
    pub(super) fn check_listings(&mut self) -> Checked {
        let (game, status) = (&*self.game, self.game.status());
        let mut listings = Vec::new();
        for viewer in Viewer::all(game.seat_count() + 1) {
            let view = game.view(viewer);
            require!(
                (view.viewer(), view.status(), view.turn()) == (viewer, status, game.turn()),
                Turns,
                "the view of {} has another viewer, status or turn",
                who(viewer)
            );
            let listing = Listing::of::<G>(&view);
            let (count, seat) = (listing.commands.len(), viewer.seat());
            require!(
                seat.is_some_and(|seat| game.may_act(seat)) == (count > 0),
                Turns,
                "{} has {count} commands at {}",
                who(viewer),
                moment(status)
            );
            self.check_listing(&view, &listing)?;
            listings.extend(seat.map(|seat| (seat, listing)));
        }
        self.listings = listings;
        Ok(())
    }

    fn check_listing(&self, view: &G::View<'_>, listing: &Listing<G::Command>) -> Checked {
        let mut seen =
            HashSet::with_capacity_and_hasher(listing.commands.len(), FixedState::default());
        for command in &listing.commands {
            require!(*command != G::RESIGN, Listing, "resigning is listed");
            require!(
                seen.insert(command),
                Listing,
                "`{}` is listed twice",
                self.show(command)
            );
        }
        if listing.is_whole {
            let mut out = vec![G::RESIGN];
            G::legal_commands(view, &mut out);
            require!(
                out.split_first() == Some((&G::RESIGN, &listing.commands)),
                Listing,
                "`legal_commands` does not add to the end of a list what `visit_legal_commands` shows"
            );
        }
        Ok(())
    }
}

fn moment(status: Status) -> String {
    match status {
        Status::Turn(seat) => format!("seat {seat}'s turn"),
        Status::Over(outcome) => format!("the end ({outcome})"),
    }
}
