//! Laws 1 to 3, and law 7 for commands.

use super::inspection::{Probe, Sent, TRIES};
use super::violation::{Breach, Verdict, require};
use super::{Law, Lawful};
use crate::{Chance, Game, GameView, Seat, SeededChance, Show, Viewer, chance};

/// A command applied to a copy of a game, with all that came of it.
pub(super) struct Trial<G: Game> {
    pub(super) game: G,
    pub(super) events: Vec<G::Event>,
    /// The bound of each draw.
    draws: Vec<u32>,
    chance: SeededChance,
}

impl<G: Game> Trial<G> {
    pub(super) fn new(game: &G, chance: &SeededChance) -> Self {
        Self {
            game: game.clone(),
            events: Vec::new(),
            draws: Vec::new(),
            chance: chance.clone(),
        }
    }

    pub(super) fn apply(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Error> {
        let mut noted = chance::from_fn(|n| {
            self.draws.push(n);
            self.chance.below(n)
        });
        self.game.apply(seat, command, &mut noted, &mut self.events)
    }
}

pub(super) fn listed<G: Game>(game: &G, viewer: impl Into<Viewer>) -> Vec<G::Command> {
    let mut commands = Vec::new();
    G::legal_commands(&game.view(viewer.into()), &mut commands);
    commands
}

impl<G: Lawful> Probe<'_, G> {
    /// Checks who has legal commands, then some of those and all the `strays`.
    pub(super) fn check_commands(
        &mut self,
        game: &G,
        rules: &G::Rules,
        strays: &[Sent<G>],
    ) -> Verdict {
        let turn = game.status().seat();
        for viewer in Viewer::all(game.seat_count() + 1) {
            let (commands, status) = (listed(game, viewer), game.status());
            let view = game.view(viewer);
            let agrees =
                (view.viewer(), view.status(), view.turn()) == (viewer, status, game.turn());
            require!(
                agrees,
                Turns,
                "the view of {viewer:?} has another viewer, status or turn"
            );
            let count = commands.len();
            let in_turn = turn.is_some() && viewer.seat() == turn;
            require!(
                in_turn == (count > 0),
                Turns,
                "{viewer:?} has {count} commands at {status:?}"
            );
            require!(
                !commands.contains(&G::RESIGN),
                Listing,
                "resigning is listed"
            );
            let Some(seat) = viewer.seat() else { continue };
            // The ends of the list, where bounds go wrong, and some from between.
            let between = (0..TRIES).filter_map(|_| chance::pick(&commands, &mut self.chance));
            let picks: Vec<_> = match commands.as_slice() {
                [first, .., last] if count > TRIES => between.chain([first, last]).collect(),
                all => all.iter().collect(),
            };
            for &command in picks {
                self.check_command(game, rules, (seat, command), true)?;
            }
        }
        for &(seat, command) in strays {
            let resigns_in_turn = command == G::RESIGN && Some(seat) == turn;
            self.check_command(game, rules, (seat, command), resigns_in_turn)?;
        }
        Ok(())
    }

    /// Tries one command on a copy of the game.
    pub(super) fn check_command(
        &mut self,
        game: &G,
        rules: &G::Rules,
        (seat, command): Sent<G>,
        must_be_accepted: bool,
    ) -> Verdict {
        self.trying = Some((seat, command));
        let text = command.show(rules).to_string();
        let sent = format_args!("`{text}` from seat {seat}");
        let mut trial = Trial::new(game, &self.chance);
        let result = trial.apply(seat, command);
        let is_listed = listed(game, seat).contains(&command);
        if let Err(error) = result {
            let error = error.show(rules).to_string();
            require!(
                !is_listed && !must_be_accepted,
                Listing,
                "{sent} was refused: {error}"
            );
            require!(
                trial.game == *game,
                Refusal,
                "{sent} was refused, but changed the game"
            );
            require!(
                trial.events.is_empty(),
                Refusal,
                "{sent} was refused, but has events"
            );
            require!(
                trial.draws.is_empty(),
                Refusal,
                "{sent} was refused, but drew chance"
            );
            self.coverage.refusals += 1;
        } else {
            require!(
                !game.status().is_over(),
                Turns,
                "a finished game accepted {sent}"
            );
            if !is_listed && command != G::RESIGN {
                self.check_bulk_form(game, (seat, command), &trial, &text)?;
            }
            for spelling in [text.clone(), format!("  {} ", text.to_ascii_uppercase())] {
                let parsed = G::parse_command(rules, &spelling);
                require!(
                    parsed == Ok(command),
                    Text,
                    "`{spelling}` parses as {parsed:?}"
                );
            }
            for event in &trial.events {
                let sentence = event.show(rules).to_string();
                require!(
                    sentence.lines().count() == 1,
                    Text,
                    "{event:?} is not shown as one line"
                );
            }
        }
        self.trying = None;
        Ok(())
    }

    fn check_bulk_form(
        &mut self,
        game: &G,
        (seat, command): Sent<G>,
        bulk: &Trial<G>,
        text: &str,
    ) -> Verdict {
        let Some(run) = G::expand(&game.view(seat.into()), command) else {
            let reason = format!("`{text}` from seat {seat} was accepted, but is not listed");
            return Err(Breach(Law::Listing, reason));
        };
        let mut stepwise = Trial::new(game, &self.chance);
        for (index, &step) in run.iter().enumerate() {
            if stepwise.game.status().is_over() {
                break;
            }
            // Listing costs far more than applying, so a long run is listed only at its ends.
            let at_an_end = index < 2 || index + 2 >= run.len();
            let is_listed = !at_an_end || listed(&stepwise.game, seat).contains(&step);
            let is_legal = is_listed && stepwise.apply(seat, step).is_ok();
            require!(
                is_legal,
                Listing,
                "`{text}` stands for {step:?}, which is not legal"
            );
        }
        let same = stepwise.game == bulk.game && stepwise.draws == bulk.draws;
        require!(
            same,
            Listing,
            "`{text}` does not leave what its run of listed commands does"
        );
        self.coverage.bulk_forms += 1;
        Ok(())
    }
}
