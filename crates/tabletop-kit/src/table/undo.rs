//! Taking a move back, where that gives nobody an edge.

use std::ops::Range;

use serde::Serialize;

use crate::listing::Listing;
use crate::{Chance, Engine, Game, Message, Move, Record, Seat, Seed, ToMessage, chance, msg};

/// Why a seat may not take its last move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum UndoError {
    /// The seat has not moved yet.
    NoMove,
    /// The game has ended.
    GameOver,
    /// The seat has seen another seat move since.
    Answered,
    /// The move rolled dice or drew something else.
    DrewChance,
    /// The move showed somebody something that was hidden.
    Revealed,
    /// The move let another seat make moves that this one cannot see. Whether it has is a secret.
    HandedOver,
    /// The host or a bot made the move, since the seat was late or away.
    MadeInAbsence,
}

impl ToMessage for UndoError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoMove => msg!("there is no move of yours to take back"),
            Self::GameOver => msg!("the game is over, so no move can be taken back"),
            Self::Answered => msg!("another seat has moved since, so your move stands"),
            Self::DrewChance => {
                msg!("that move used chance, and taking it back would show the luck to come")
            }
            Self::Revealed => msg!("that move revealed something, so it stands"),
            Self::MadeInAbsence => msg!("that move was made in your absence, so it stands"),
            Self::HandedOver => msg!("that move let another seat go on in secret, so it stands"),
        }
    }
}

/// The game without `seat`'s last move, and where that move's events were among all the game's.
///
/// Later moves of which the seat has seen nothing are kept, since a refusal would betray them.
pub(super) fn without_last_move<G: Game>(
    engine: &Engine<G>,
    seat: Seat,
    reveals: fn(&G::Event) -> bool,
) -> Result<(Engine<G>, Range<usize>), UndoError> {
    if engine.status().is_over() {
        return Err(UndoError::GameOver);
    }
    let mut record = engine.record().clone();
    let last = record.moves.iter().rposition(|next| next.seat == seat);
    let last = last.ok_or(UndoError::NoMove)?;
    let events = check(&record, last, reveals)?;
    record.moves.remove(last);
    let undone = Engine::replay(&record);
    if undone.record().moves().len() < record.moves.len() {
        return Err(UndoError::Answered);
    }
    Ok((undone, events))
}

/// Plays the record through to see whether the move with index `last` may go, and gives the range
/// of its events.
fn check<G: Game>(
    record: &Record<G>,
    last: usize,
    reveals: fn(&G::Event) -> bool,
) -> Result<Range<usize>, UndoError> {
    let (mut dice, mut events) = (record.seed.chance(), Vec::new());
    let mut game = G::start(&record.config, &mut dice, &mut events);
    let mut play = |game: &mut G, &Move { seat, command }: &Move<G::Command>| {
        let (first, mut drew) = (events.len(), false);
        let mut watched = chance::from_fn(|n| {
            drew = true;
            dice.below(n)
        });
        // Every record is valid.
        let _ = apply(game, seat, command, &mut watched, &mut events);
        (first..events.len(), drew)
    };
    for earlier in &record.moves[..last] {
        play(&mut game, earlier);
    }
    let before = game.clone();
    let (own, drew) = play(&mut game, &record.moves[last]);
    let (viewer, after) = (record.moves[last].seat.into(), game.clone());
    for later in &record.moves[last + 1..] {
        play(&mut game, later);
    }
    let is_seen = |event| G::audience(event).includes(viewer);
    if events[own.end..].iter().any(is_seen) || game.view(viewer) != after.view(viewer) {
        Err(UndoError::Answered)
    } else if drew {
        Err(UndoError::DrewChance)
    } else if events[own.clone()].iter().any(reveals) {
        Err(UndoError::Revealed)
    } else if allows_unseen_moves(&before, &after, record.moves[last].seat) {
        Err(UndoError::HandedOver)
    } else {
        Ok(own)
    }
}

/// Whether a seat that could not act before `mover`'s move can now make a move that `mover` would
/// not notice. Such a move could not be kept, so refusing the undo only then would give it away.
fn allows_unseen_moves<G: Game>(before: &G, after: &G, mover: Seat) -> bool {
    let is_unseen = |seat, command| {
        let (mut game, mut events) = (after.clone(), Vec::new());
        let is_made = apply(
            &mut game,
            seat,
            command,
            &mut Seed::from(0).chance(),
            &mut events,
        )
        .is_ok();
        is_made
            && !events
                .iter()
                .any(|event| G::audience(event).includes(mover))
            && game.view(mover.into()) == after.view(mover.into())
    };
    let mut seats = Seat::all(after.seat_count());
    seats.any(|seat| {
        let kinds = || Listing::of::<G>(&after.view(seat.into())).by_kind();
        !before.may_act(seat) && kinds().iter().any(|kind| is_unseen(seat, kind[0]))
    })
}

/// A game's `apply` is large and inlined, so this file compiles it once.
#[inline(never)]
fn apply<G: Game>(
    game: &mut G,
    seat: Seat,
    command: G::Command,
    chance: &mut dyn Chance,
    events: &mut Vec<G::Event>,
) -> Result<(), G::Error> {
    game.apply(seat, command, chance, events)
}
