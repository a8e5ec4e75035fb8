//! What one command must do: laws 1 and 2, and its share of laws 4 and 7.

use std::ops::ControlFlow;

use super::comparison::OtherImplementation;
use super::probe::{Probe, Trial};
use super::violation::{BrokenLaw, Checked, Law, require, who};
use crate::listing::MOST_LISTED;
use crate::testing::lawful::Lawful;
use crate::testing::step::Step;
use crate::{Chance, Discard, Game, Seat, Viewer};

/// Whether a command is listed, unless the list is too long to tell.
pub(super) fn is_listed<G: Game>(game: &G, seat: Seat, command: G::Command) -> Option<bool> {
    let mut seen = 0;
    let found = G::visit_legal_commands(&game.view(seat.into()), |listed| {
        seen += 1;
        match seen {
            _ if listed == command => ControlFlow::Break(Some(true)),
            ..=MOST_LISTED => ControlFlow::Continue(()),
            _ => ControlFlow::Break(None),
        }
    });
    found.break_value().unwrap_or(Some(false))
}

impl<G: Lawful> Probe<'_, G> {
    /// Checks a command that must be accepted if it is listed, or if `must_accept` says so. Gives the
    /// other implementations as it leaves them.
    pub(super) fn check_trial(
        &mut self,
        trial: &Trial<G>,
        must_accept: bool,
    ) -> Checked<Vec<Box<dyn OtherImplementation<G>>>> {
        let step = &trial.step;
        self.blaming(step, |probe| {
            match &trial.result {
                Ok(()) => probe.check_accepted(step)?,
                Err(error) => probe.check_refused(step, error, must_accept)?,
            }
            let implementations = probe.implementations.iter();
            let followed = implementations.map(|other| other.follow(step, trial.result.is_ok()));
            followed.collect::<Result<_, _>>().map_err(|how| {
                let sent = step.name();
                let reason = format!("given {sent}, the other implementation {how}");
                BrokenLaw(Law::Agreement, reason)
            })
        })
    }

    fn is_listed(&self, step: &Step<G>) -> Option<bool> {
        match self.listings.iter().find(|(seat, _)| *seat == step.seat()) {
            Some((_, listing)) if listing.commands.contains(&step.command()) => Some(true),
            Some((_, listing)) => listing.is_whole.then_some(false),
            None => is_listed(step.before(), step.seat(), step.command()),
        }
    }

    fn check_refused(&mut self, step: &Step<G>, error: &G::Error, must_accept: bool) -> Checked {
        let error = self.show(error);
        if must_accept || self.is_listed(step) == Some(true) {
            self.progress.focus.must_accept = must_accept;
            let reason = format!("{} was refused: {error}", step.name());
            return Err(BrokenLaw(Law::Listing, reason));
        }
        let flaws = [
            (step.after() != step.before(), "changed the game"),
            (!step.events().is_empty(), "has events"),
            (!step.draws().is_empty(), "drew chance"),
        ];
        for (is_so, flaw) in flaws {
            require!(!is_so, Refusal, "{} was refused, but {flaw}", step.name());
        }
        require!(
            is_one_line(&error),
            Text,
            "the refusal of {} is not one line: {error:?}",
            step.name()
        );
        self.counts.coverage.refusals += 1;
        Ok(())
    }

    fn check_accepted(&mut self, step: &Step<G>) -> Checked {
        self.check_turn_taken(step)?;
        if self.seeks(&[Law::Replay]) {
            self.check_repeats(step)?;
        }
        if step.command() != G::RESIGN && self.is_listed(step) == Some(false) {
            self.check_bulk_form(step)?;
        }
        if self.seeks(&[Law::Text]) {
            self.check_wording(step)?;
        }
        let mut invariants = self.inspector.invariants.iter();
        invariants.try_for_each(|invariant| (invariant.after_step)(step))
    }

    /// A command does the same again, and does it when nobody listens to its events.
    fn check_repeats(&self, step: &Step<G>) -> Checked {
        let mut again = step.before().clone();
        let dice: &mut dyn Chance = &mut self.dice.clone();
        let result = again.apply(step.seat(), step.command(), dice, &mut Discard);
        require!(
            result.is_ok() && again == *step.after(),
            Replay,
            "sent again with the same luck and its events discarded, {} goes another way",
            step.name()
        );
        // Every other check trusts `==` to see a change.
        if step.after() == step.before() {
            for viewer in Viewer::all(again.seat_count()) {
                require!(
                    step.after().view(viewer) == step.before().view(viewer),
                    Replay,
                    "{} leaves an equal game, which {} sees differently",
                    step.name(),
                    who(viewer)
                );
            }
        }
        Ok(())
    }

    fn check_bulk_form(&mut self, bulk: &Step<G>) -> Checked {
        let seat = bulk.seat();
        let run = G::expand(&bulk.before().view(seat.into()), bulk.command()).unwrap_or_default();
        require!(
            !run.is_empty(),
            Listing,
            "{} was accepted, but is not listed: list it, or if it stands for several listed commands, give them in `Lawful::expand`",
            bulk.name()
        );
        let (mut game, mut dice) = (bulk.before().clone(), self.dice.clone());
        let mut draws = bulk.draws().iter();
        let mut same_draws = true;
        let dice: &mut dyn Chance = &mut crate::chance::from_fn(|below| {
            same_draws &= draws.next().is_some_and(|draw| draw.below == below);
            dice.below(below)
        });
        for (index, &part) in run.iter().enumerate() {
            if game.status().is_over() {
                break;
            }
            // Listing costs far more than applying, so a long run is listed only at its ends.
            let at_an_end = index < 2 || index + 2 >= run.len();
            let is_unlisted = at_an_end && is_listed(&game, seat, part) == Some(false);
            require!(
                !is_unlisted && game.apply(seat, part, dice, &mut Discard).is_ok(),
                Listing,
                "{} stands for `{}`, which is not legal",
                bulk.name(),
                self.show(&part)
            );
        }
        require!(
            game == *bulk.after() && same_draws && draws.next().is_none(),
            Listing,
            "{} does not leave what its run of listed commands does",
            bulk.name()
        );
        self.counts.coverage.bulk_forms += 1;
        Ok(())
    }

    fn check_wording(&mut self, step: &Step<G>) -> Checked {
        if self.checked_commands.insert(step.command()) {
            self.check_notation(step.command())?;
        }
        for event in step.events() {
            if self.checked_events.insert(*event) {
                let sentence = self.show(event);
                require!(
                    is_one_line(&sentence),
                    Text,
                    "an event of {} is not one line: {sentence:?}",
                    step.name()
                );
                let mut viewers = Viewer::all(self.game.seat_count());
                require!(
                    viewers
                        .all(|it| G::as_seen_by(event, it).is_some()
                            == G::audience(event).includes(it)),
                    Secrecy,
                    "`as_seen_by` and `audience` disagree on who sees {sentence:?}"
                );
            }
        }
        Ok(())
    }

    fn check_notation(&self, command: G::Command) -> Checked {
        let text = self.show(&command);
        for spelling in [format!("  {} ", text.to_ascii_uppercase()), text] {
            let read = match G::parse_command(self.rules(), &spelling) {
                Ok(parsed) if parsed == command => continue,
                Ok(parsed) => format!("another command, `{}`", self.show(&parsed)),
                Err(error) => format!("no command: {error}"),
            };
            let reason = format!("`{}` parses as {read}", spelling.trim());
            return Err(BrokenLaw(Law::Text, reason));
        }
        Ok(())
    }
}

fn is_one_line(text: &str) -> bool {
    text.lines().count() == 1
}
